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
        if (done < total)
            emit progressed(tr("Downloading BART, once: %1 of %2 MB").arg(done / megabyte).arg(total / megabyte), done,
                            total);
        else
            emit progressed(tr("Loading the model…"), 0, 0);
    });
    connect(&m_queue, &JobQueue::failed, this, [this](const QString& message, const std::exception_ptr& error) {
        stop();
        emit failed(message, errorAs<hub::BackboneUnavailable>(error).has_value());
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

void Generation::generateMissing(int first) {
    const session::System writer = system();
    for (int row = first; row < std::ssize(m_document.rows()); ++row) {
        if (m_document.rows()[row].record.hasGraph && !m_document.summary(row, writer))
            m_waiting.insert(row);
    }
    if (!m_waiting.empty() || m_document.listedSystem().name.empty())
        m_document.inspection().setSystem(writer);
    advance();
}

void Generation::generate(int row) {
    if (row < 0 || !m_document.rows()[row].record.hasGraph)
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
    m_queue.cancel();
    m_urgent.clear();
    m_waiting.clear();
    advance();
}

void Generation::advance() {
    if (m_queue.isBusy())
        return;
    if (m_urgent.empty() && m_waiting.empty())
        m_done = 0;
    else if (m_analyser)
        submit(takeBatch());
    else
        load();
    emit runningChanged();
}

void Generation::load() {
    emit progressed(tr("Loading the model…"), 0, 0);
    m_queue.submit(
        [settings = m_settings](const Job& job) {
            return std::make_shared<const analysis::Analyser>(settings, job.progress, job.stop);
        },
        [this](std::shared_ptr<const analysis::Analyser> analyser) {
            m_analyser = std::move(analyser);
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
    auto next = m_waiting.lower_bound(m_document.currentRow());
    for (std::size_t bytes = 0; !m_waiting.empty() && bytes < batchBytes && batch.size() < batchEntries;) {
        next = next == m_waiting.end() ? m_waiting.begin() : next;
        batch.push_back({*next, system(), {}});
        bytes += m_document.rows()[*next].record.text.size();
        next = m_waiting.erase(next);
    }
    return batch;
}

void Generation::submit(const std::vector<Request>& batch) {
    const qint64 total = m_done + std::ssize(batch) + std::ssize(m_urgent) + std::ssize(m_waiting);
    if (total > 1)
        emit progressed(tr("Generating: %1 of %2").arg(m_done).arg(total), m_done, total);
    else
        emit progressed(batch.front().sentence ? tr("Checking the sentence…") : tr("Generating…"), 0, 0);

    std::vector<int> rows;
    std::vector<session::EntryRecord> records;
    for (const Request& request : batch) {
        rows.push_back(request.row);
        records.push_back(m_document.rows()[request.row].record);
    }
    m_queue.submit(
        [analyser = m_analyser, batch, records](const Job& job) {
            std::vector<session::NewOutput> results;
            results.reserve(batch.size());
            std::vector<analysis::Task> tasks;
            for (const session::EntryRecord& record : records) {
                results.push_back({record.revision, amr::readEntry(record.text, record.name).graph, {}});
                tasks.push_back({&results.back().graph, batch[tasks.size()].sentence});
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
