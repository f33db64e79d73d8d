#include "widgets/document/generation.h"

namespace amrlens::widgets {
namespace {

/// In bytes of PENMAN: about a second's work, which is how long a newly selected entry may have to wait.
constexpr std::size_t batchBytes = 3500;
constexpr std::size_t batchEntries = 8;

} // namespace

Generation::Generation(Document& document, analysis::AnalyserSettings settings)
    : m_document(document), m_settings(std::move(settings)) {
    connect(&document, &Document::aboutToReset, this, &Generation::stop);
    connect(&document, &Document::failed, this, [this] {
        // Nothing is gained by generating what cannot be saved.
        if (m_document.cannotSave())
            stop();
    });
    connect(&m_queue, &JobQueue::progressed, this, [this](qint64 done, qint64 total) {
        constexpr qint64 megabyte = 1'000'000;
        if (done < total && !std::exchange(m_isDownloading, true))
            emit waitingForBackbone();
        if (done < total)
            emit progressed(tr("Downloading the model, once: %1 of %2 MB").arg(done / megabyte).arg(total / megabyte),
                            done, total);
        else
            emit progressed(tr("Loading the model…"), 0, 0);
    });
    connect(&m_queue, &JobQueue::failed, this, [this](const QString& message, const std::exception_ptr& error) {
        stop();
        const bool isBackboneMissing = errorAs<hub::BackboneUnavailable>(error).has_value();
        emit failed(message, isBackboneMissing);
        if (isBackboneMissing)
            emit waitingForBackbone();
    });
}

Generation::~Generation() {
    m_queue.cancel();
}

void Generation::setSettings(analysis::AnalyserSettings settings) {
    m_settings = std::move(settings);
    m_analyser.reset();
    stop();
}

QString Generation::device() const {
    if (!m_analyser)
        return {};
    return QStringLiteral("%1, %2").arg(m_analyser->runtime().deviceName(), m_analyser->runtime().precisionName());
}

void Generation::queueRows(int first, bool again) {
    const session::System writer = system();
    for (int row = first; row < m_document.rowCount(); ++row) {
        if (m_document.row(row)->record.hasGraph && (again || !m_document.summary(row, writer)))
            m_waiting.insert(row);
    }
}

void Generation::writeOnly(bool again) {
    queueRows(0, again);
    advance();
}

void Generation::generateMissing(int first) {
    queueRows(first, false);
    if (!m_waiting.empty() || m_document.listedSystem().name.empty())
        m_document.inspection().setSystem(system());
    diagnoseMissing();
}

void Generation::diagnoseMissing() {
    for (int row = 0; row < m_document.rowCount(); ++row) {
        for (const session::OutputSummary& output : m_document.row(row)->outputs) {
            if (!output.diagnosed && m_document.row(row)->record.hasGraph &&
                std::ranges::count(m_document.comparedSystems(), output.system, &session::System::id) > 0)
                m_unread.emplace(output.system, row);
        }
    }
    advance();
}

void Generation::check(const std::string& sentence) {
    diagnose(session::System::typed(), sentence);
    m_document.inspection().setSystem(session::System::typed());
}

void Generation::goOnFrom(const std::string& prefix) {
    diagnose(session::System::prefixed(), prefix);
    m_document.inspection().setSystem(session::System::prefixed());
}

void Generation::explain(session::Id output, const amr::Graph& graph, const std::string& sentence) {
    m_question = {output, graph, sentence};
    advance();
}

void Generation::generate(int row) {
    if (row < 0 || !m_document.row(row)->record.hasGraph)
        return;
    m_waiting.erase(row);
    m_urgent.push_back({row, system(), {}});
    if (row == m_document.currentRow())
        m_document.inspection().setSystem(system());
    advance();
}

void Generation::diagnose(const session::System& system, const std::string& sentence) {
    if (m_document.inspection().graph().empty())
        return;
    m_urgent.push_back({m_document.currentRow(), system, sentence});
    advance();
}

void Generation::stop() {
    m_isDownloading = false;
    m_queue.cancel();
    m_urgent.clear();
    m_waiting.clear();
    m_unread.clear();
    m_question.reset();
    emit stopped();
    advance();
}

void Generation::advance() {
    if (m_isDownloading)
        emit waitingForBackbone();
    if (m_queue.isBusy())
        return;
    // Sentences may have been read, replaced or edited away while they waited.
    const auto isSettled = [this](const std::pair<session::Id, int>& unread) {
        const session::OutputSummary* output = m_document.row(unread.second)->output(unread.first);
        return !output || output->diagnosed;
    };
    std::erase_if(m_unread, isSettled);
    if (m_urgent.empty() && m_waiting.empty() && m_unread.empty() && !m_question)
        m_done = 0;
    else if (!m_analyser)
        load();
    else if (const auto question = m_urgent.empty() ? std::exchange(m_question, {}) : std::nullopt)
        answer(*question);
    else
        submit(takeBatch());
    emit runningChanged();
}

void Generation::answer(const Question& question) {
    if (m_waiting.empty() && m_unread.empty())
        emit progressed(tr("Asking the model…"), 0, 0);
    m_queue.submit([analyser = m_analyser, question](
                       const Job& job) { return analyser->explain(question.graph, question.sentence, job.stop); },
                   [this, output = question.output](const analysis::Explanation& explanation) {
                       emit explained(output, explanation);
                       advance();
                   });
}

std::vector<Generation::Request> Generation::takeUnread() {
    auto next = m_unread.find({m_document.listedSystemId(), m_document.currentRow()});
    next = next == m_unread.end() ? m_unread.begin() : next;
    const session::Id id = next->first;
    const auto system = std::ranges::find(m_document.comparedSystems(), id, &session::System::id);
    std::vector<Request> batch;
    // Reading costs a third of what writing does.
    for (std::size_t bytes = 0; next != m_unread.end() && next->first == id && bytes < 3 * batchBytes;
         next = m_unread.erase(next)) {
        const session::EntrySummary& entry = *m_document.row(next->second);
        batch.push_back({next->second, *system, entry.output(id)->text});
        bytes += entry.record.text.size();
    }
    return batch;
}

void Generation::load() {
    emit progressed(tr("Loading the model…"), 0, 0);
    m_queue.submit(
        [settings = m_settings](const Job& job) {
            return std::make_shared<const analysis::Analyser>(settings, job.progress, job.stop);
        },
        [this](std::shared_ptr<const analysis::Analyser> analyser) {
            m_analyser = std::move(analyser);
            m_isDownloading = false;
            emit loaded();
            advance();
        });
}

std::vector<Generation::Request> Generation::takeBatch() {
    std::vector<Request> batch;
    if (!m_urgent.empty()) {
        batch.push_back(std::move(m_urgent.front()));
        m_urgent.pop_front();
        return batch;
    }
    if (m_waiting.erase(m_document.currentRow()) > 0)
        return {{m_document.currentRow(), system(), {}}};
    if (!m_unread.empty())
        return takeUnread();
    auto next = m_waiting.lower_bound(m_document.currentRow());
    for (std::size_t bytes = 0; !m_waiting.empty() && bytes < batchBytes && batch.size() < batchEntries;) {
        next = next == m_waiting.end() ? m_waiting.begin() : next;
        batch.push_back({*next, system(), {}});
        bytes += m_document.row(*next)->record.text.size();
        next = m_waiting.erase(next);
    }
    return batch;
}

void Generation::submit(const std::vector<Request>& batch) {
    const qint64 total =
        m_done + std::ssize(batch) + std::ssize(m_urgent) + std::ssize(m_waiting) + std::ssize(m_unread);
    if (total > 1)
        emit progressed(
            (batch.front().sentence ? tr("Checking: %1 of %2") : tr("Generating: %1 of %2")).arg(m_done).arg(total),
            m_done, total);
    else
        emit progressed(batch.front().sentence ? tr("Checking the sentence…") : tr("Generating…"), 0, 0);

    std::vector<int> rows;
    std::vector<session::EntryRecord> records;
    for (const Request& request : batch) {
        rows.push_back(request.row);
        records.push_back(m_document.row(request.row)->record);
    }
    m_queue.submit(
        [analyser = m_analyser, batch, records](const Job& job) {
            std::vector<session::NewOutput> results;
            results.reserve(batch.size());
            std::vector<analysis::Task> tasks;
            for (const session::EntryRecord& record : records) {
                results.push_back({record.revision, amr::readEntry(record.text, record.name).graph, {}});
                tasks.push_back({&results.back().graph, batch[tasks.size()].sentence,
                                 isSame(batch.front().system, session::System::prefixed())});
            }
            std::vector<session::Output> outputs = analyser->analyse(tasks, job.stop);
            for (std::size_t i = 0; i < outputs.size(); ++i)
                results[i].output = std::move(outputs[i]);
            return results;
        },
        [this, rows, writer = batch.front().system](std::vector<session::NewOutput> results) {
            m_done += static_cast<int>(rows.size());
            m_document.store(writer, m_analyser->run(), rows, std::move(results));
            advance();
        });
}

} // namespace amrlens::widgets
