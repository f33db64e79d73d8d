#include "model/exchange/imports.h"
#include "widgets/document/document.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace amrlens::widgets {
namespace {

using session::Session;

class Command : public QUndoCommand {
public:
    Command(const QString& title, std::function<void()> forward, std::function<void()> backward)
        : QUndoCommand(title), m_forward(std::move(forward)), m_backward(std::move(backward)) {}

    void redo() override { m_forward(); }
    void undo() override { m_backward(); }

private:
    std::function<void()> m_forward;
    std::function<void()> m_backward;
};

} // namespace

void Document::change(int row, const Change& work, const std::function<void()>& then) {
    withSession(
        [work, entry = m_rows.at(row)->record.entry](Session& session) {
            work(session, entry);
            return session.entrySummary(entry);
        },
        [this, row, then](session::EntrySummary summary) {
            update(row, std::move(summary));
            if (then)
                then();
        });
}

void Document::changeUndoably(const QString& title, int row, const Change& forward, const Change& backward,
                              const std::function<void()>& then) {
    m_undo.push(new Command(
        title, [=, this] { change(row, forward, then); },
        [=, this] {
            change(row, backward, [=, this] {
                select(row);
                if (then)
                    then();
            });
        }));
}

void Document::changeRevision(const QString& title, const Change& forward) {
    // The text before the change is read when its turn comes, since another change may still be on its way.
    const auto before = std::make_shared<amr::Entry>();
    changeUndoably(
        title, m_current,
        [=](Session& session, session::Id entry) {
            const session::EntryRecord record = session.entrySummary(entry).record;
            *before = amr::readEntry(record.text, record.name);
            forward(session, entry);
        },
        [=](Session& session, session::Id entry) { session.revise(entry, *before); },
        [this, row = m_current] { emit rowRevised(row); });
}

void Document::revise(const QString& penman) {
    const session::EntryRecord& record = m_rows.at(m_current)->record;
    amr::Entry edited = amr::readEntry(penman.toStdString(), record.name);
    edited.line = record.line;
    changeRevision(tr("Edit"), [edited](Session& session, session::Id entry) { session.revise(entry, edited); });
}

void Document::revert() {
    emit aboutToLeaveEntry();
    changeRevision(tr("Revert"), [](Session& session, session::Id entry) { session.revert(entry); });
}

void Document::judge(int finding, diagnosis::Judgement judgement) {
    const auto setTo = [finding, output = m_inspection.active()->id](diagnosis::Judgement value) {
        return [=](Session& session, session::Id) { session.judge(output, finding, value); };
    };
    changeUndoably(tr("Judgement"), m_current, setTo(judgement),
                   setTo(m_inspection.diagnosis().findings.at(finding).judgement));
}

void Document::mark(int row, const session::Marks& marks) {
    const auto setTo = [](const session::Marks& value) {
        return [=](Session& session, session::Id entry) { session.mark(entry, value); };
    };
    if (marks != m_rows.at(row)->marks)
        changeUndoably(tr("Tags and Note"), row, setTo(marks), setTo(m_rows[row]->marks),
                       [this, row] { emit rowMarked(row); });
}

void Document::store(const session::System& system, const session::Run& run, std::vector<int> rows,
                     std::vector<session::NewOutput> outputs) {
    struct Stored {
        std::vector<session::System> systems;
        std::vector<session::EntrySummary> summaries;
    };
    std::vector<session::Id> entries;
    std::ranges::transform(rows, std::back_inserter(entries), [this](int row) { return m_rows[row]->record.entry; });
    withSession(
        [system, run, entries, outputs = std::move(outputs)](Session& session) {
            session.addOutputs(session.runFor(system.name, system.kind, run), outputs);
            Stored stored{session.systems(), {}};
            for (const session::Id entry : entries)
                stored.summaries.push_back(session.entrySummary(entry));
            return stored;
        },
        [this, rows = std::move(rows)](Stored stored) {
            setSystems(std::move(stored.systems));
            for (std::size_t i = 0; i < rows.size(); ++i)
                update(rows[i], std::move(stored.summaries[i]));
        });
}

void Document::importOutputs(const std::filesystem::path& file, const QString& name) {
    std::vector<std::string> ids;
    ids.reserve(m_rows.size());
    for (const auto& row : m_rows)
        ids.push_back(row->record.name);
    const session::System system{0, name.toStdString(), session::SystemKind::Imported};
    withSession(
        [=, systems = m_systems](Session& session) {
            const auto isTaken = [&](const session::System& other) {
                return other.name == system.name && other.kind != system.kind;
            };
            if (!system.isCompared() || std::ranges::any_of(systems, isTaken))
                throw std::runtime_error(tr("The name “%1” is taken; choose another.").arg(name).toStdString());
            session.importSentences(system.name, exchange::readOutputs(file, ids));
            return std::pair(session.systems(), shared(session.entrySummaries()));
        },
        [this, system](auto result) {
            setSystems(std::move(result.first));
            result.second.resize(m_rows.size());
            m_rows = std::move(result.second);
            emit imported();
            m_inspection.setSystem(system);
            loadOutputs();
        });
}

void Document::saveFilter(const QString& name, const QString& filter) {
    if (filter.isEmpty())
        m_savedFilters.remove(name);
    else
        m_savedFilters[name] = filter;
    withSession(
        [value =
             QJsonDocument(QJsonObject::fromVariantMap(m_savedFilters)).toJson(QJsonDocument::Compact).toStdString()](
            Session& session) {
            session.setState("filters", value);
            return true;
        },
        [](bool) {});
}

} // namespace amrlens::widgets
