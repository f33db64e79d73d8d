#include "widgets/document/document.h"

#include "model/hub/checksum.h"
#include "model/text/files.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace amrlens::widgets {
namespace {

namespace fs = std::filesystem;
using session::Session;

constexpr int placeDelayMilliseconds = 400;

/// The reference and typed sentences are diagnosed one at a time, so a list of them would be mostly empty.
bool canBeListed(const session::System& system) {
    return system.kind != session::SystemKind::Reference && !isSame(system, Inspection::typedSystem());
}

/// The system's id in the session, or 0 while it has written nothing.
session::Id idOf(const session::System& system, const std::vector<session::System>& stored) {
    const auto found =
        std::ranges::find_if(stored, [&](const session::System& other) { return isSame(other, system); });
    return found == stored.end() ? 0 : found->id;
}

/// The unnamed session for some AMR text, made if it is new.
Session unnamedSession(const fs::path& folder, const std::string& name, const std::string& content) {
    const std::vector<amr::Entry> entries = amr::readCorpus(content, name);
    const fs::path file = fs::path(name).filename();
    fs::create_directories(folder);
    Session session =
        Session::openOrCreate(folder / (QString::fromStdString(file.stem().string()).left(50).toStdString() + '-' +
                                        hub::sha256(content).substr(0, 12) + ".amrlens"));
    if (session.countEntries() == 0) {
        session.setState("source", file.string());
        session.addEntries(file.string(), entries);
    }
    return session;
}

} // namespace

/// What the GUI thread needs of a session that has just been opened.
struct Document::Snapshot {
    explicit Snapshot(Session opened)
        : session(std::make_shared<Session>(std::move(opened))), path(fs::absolute(session->path())),
          systems(session->systems()), source(QString::fromStdString(session->state("source"))),
          place(QJsonDocument::fromJson(QByteArray::fromStdString(session->state("place"))).object()) {
        std::unordered_map<session::Id, std::size_t> rowOf;
        for (session::EntryRecord& record : session->entries()) {
            rowOf[record.revision] = rows.size();
            rows.push_back({std::move(record), {}});
        }
        for (session::OutputSummary& summary : session->summaries()) {
            if (const auto found = rowOf.find(summary.revision); found != rowOf.end())
                rows[found->second].outputs.push_back(std::move(summary));
        }
    }

    std::shared_ptr<Session> session;
    fs::path path;
    std::vector<Row> rows;
    std::vector<session::System> systems;
    QString source;
    QJsonObject place;
    bool readOnly = session->isReadOnly();
};

Document::Document(fs::path unnamedFolder) : m_unnamedFolder(std::move(unnamedFolder)) {
    m_placeTimer.setSingleShot(true);
    m_placeTimer.setInterval(placeDelayMilliseconds);
    connect(&m_placeTimer, &QTimer::timeout, this, &Document::savePlace);
    connect(&m_store, &JobQueue::failed, this, [this](const QString& message, const std::exception_ptr& error) {
        if (const auto unsaved = errorAs<session::WriteError>(error))
            m_cannotSave = m_cannotSave || fs::absolute(unsaved->file) == m_path;
        emit failed(message);
    });
    connect(&m_inspection, &Inspection::systemChosen, this, [this] {
        const session::System& system = m_inspection.system();
        if (!canBeListed(system) || isSame(system, m_listed))
            return;
        m_listed = system;
        m_placeTimer.start();
        emit listChanged();
    });
    connect(&m_inspection, &Inspection::thresholdChanged, this, [this] {
        m_placeTimer.start();
        emit listChanged();
    });
}

Document::~Document() {
    if (m_placeTimer.isActive())
        savePlace();
}

template <typename Work, typename Done>
void Document::withSession(Work work, Done done) {
    m_store.submit([session = m_session, work = std::move(work)](const Job&) { return work(*session); },
                   [this, session = m_session, done = std::move(done)](auto result) {
                       if (session == m_session)
                           done(std::move(result));
                   });
}

bool Document::isUnnamed() const {
    return m_path.parent_path() == m_unnamedFolder;
}

QString Document::title() const {
    return isUnnamed() ? m_sourceName : QString::fromStdString(m_path.filename().string());
}

void Document::open(const fs::path& path) {
    emit aboutToLeaveEntry();
    savePlace();
    m_store.submit(
        [path, folder = m_unnamedFolder](const Job&) {
            if (Session::isSession(path) || path.extension() == ".amrlens")
                return Snapshot(Session::open(path));
            return Snapshot(unnamedSession(folder, path.string(), text::readTextFile(path)));
        },
        [this, path](Snapshot snapshot) { adopt(std::move(snapshot), path); });
}

void Document::adopt(Snapshot snapshot, const fs::path& source) {
    emit aboutToLeaveEntry();
    emit aboutToReset();
    m_session = std::move(snapshot.session);
    m_path = std::move(snapshot.path);
    m_sourceName = snapshot.source;
    m_rows = std::move(snapshot.rows);
    m_systems = std::move(snapshot.systems);
    const auto last = static_cast<int>(m_rows.size()) - 1;
    m_current = std::min(std::max(snapshot.place["row"].toInt(), 0), last);
    const auto listed = std::ranges::find(m_systems, snapshot.place["system"].toInteger(), &session::System::id);
    const auto first = std::ranges::find_if(m_systems, canBeListed);
    m_listed = listed != m_systems.end() ? *listed : first != m_systems.end() ? *first : session::System();
    m_cannotSave = snapshot.readOnly;
    emit reset();
    m_inspection.setThreshold(static_cast<float>(snapshot.place["threshold"].toDouble(diagnosis::flagThreshold)));
    showCurrent();
    emit currentRowChanged();
    emit opened(source);
}

void Document::append(const QString& penman) {
    const std::string content = text::withUnixLineEnds(penman.toStdString());
    const std::string name = tr("Pasted text").toStdString();
    if (!isOpen()) {
        m_store.submit(
            [=, folder = m_unnamedFolder](const Job&) { return Snapshot(unnamedSession(folder, name, content)); },
            [this](Snapshot snapshot) { adopt(std::move(snapshot), {}); });
        return;
    }
    withSession(
        [=](Session& session) {
            std::vector<amr::Entry> entries = amr::readCorpus(content, name);
            int position = session.countEntries();
            for (amr::Entry& entry : entries) {
                ++position;
                if (std::ranges::count(entry.metadata, "id", &amr::Field::key) == 0)
                    entry.id = std::to_string(position);
            }
            session.addEntries(name, entries);
            return session.entries();
        },
        [this](std::vector<session::EntryRecord> records) {
            const auto first = static_cast<int>(m_rows.size());
            emit rowsAboutToBeAppended(static_cast<int>(records.size()) - first);
            for (std::size_t i = first; i < records.size(); ++i)
                m_rows.push_back({std::move(records[i]), {}});
            emit rowsAppended(first);
            select(first);
        });
}

void Document::saveAs(const fs::path& path) {
    emit aboutToLeaveEntry();
    savePlace();
    withSession(
        [path](Session& session) {
            session.copyTo(path);
            session = Session::open(path);
            return fs::absolute(path);
        },
        [this](fs::path target) {
            m_path = std::move(target);
            m_cannotSave = false;
            emit saved();
        });
}

const session::OutputSummary* Document::summary(int row, const session::System& system) const {
    const auto found = std::ranges::find(m_rows[row].outputs, idOf(system, m_systems), &session::OutputSummary::system);
    return found == m_rows[row].outputs.end() ? nullptr : &*found;
}

diagnosis::FlagCounts Document::flags(int row) const {
    const session::OutputSummary* listed = summary(row, m_listed);
    return listed ? listed->flags(m_inspection.threshold()) : diagnosis::FlagCounts();
}

void Document::select(int row) {
    if (row == m_current || row < 0 || row >= std::ssize(m_rows))
        return;
    emit aboutToLeaveEntry();
    m_current = row;
    m_placeTimer.start();
    showCurrent();
    emit currentRowChanged();
}

void Document::showCurrent() {
    if (m_current < 0) {
        m_inspection.setEntry({});
        return;
    }
    const session::EntryRecord& record = m_rows[m_current].record;
    amr::Entry entry = amr::readEntry(record.text, record.name);
    entry.line = record.line;
    m_inspection.setEntry(std::move(entry));
    m_inspection.setSystem(m_listed);
    loadOutputs();
}

void Document::loadOutputs() {
    const session::Id revision = m_rows[m_current].record.revision;
    withSession([revision, graph = m_inspection.graph()](Session& session) { return session.outputs(revision, graph); },
                [this, revision](std::vector<session::StoredOutput> outputs) {
                    if (m_rows[m_current].record.revision == revision)
                        m_inspection.setOutputs(std::move(outputs));
                });
}

void Document::revise(const QString& penman) {
    const session::EntryRecord& record = m_rows.at(m_current).record;
    amr::Entry edited = amr::readEntry(penman.toStdString(), record.name);
    edited.line = record.line;
    changeRevision([edited](Session& session, session::Id entry) { session.revise(entry, edited); });
}

void Document::revert() {
    emit aboutToLeaveEntry();
    changeRevision([](Session& session, session::Id entry) { session.revert(entry); });
}

void Document::changeRevision(const std::function<void(Session&, session::Id)>& change) {
    withSession(
        [change, entry = m_rows.at(m_current).record.entry](Session& session) {
            change(session, entry);
            Row changed{session.entry(entry), {}};
            changed.outputs = session.summaries(changed.record.revision);
            return changed;
        },
        [this, row = m_current](Row changed) {
            m_rows[row] = std::move(changed);
            emit rowChanged(row);
            if (row == m_current)
                showCurrent();
            emit rowRevised(row);
        });
}

void Document::store(const session::System& system, const session::Run& run, std::vector<int> rows,
                     std::vector<session::NewOutput> outputs) {
    struct Stored {
        std::vector<session::System> systems;
        std::vector<std::vector<session::OutputSummary>> summaries;
    };
    withSession(
        [system, run, outputs = std::move(outputs)](Session& session) {
            session.addOutputs(session.runFor(system.name, system.kind, run), outputs);
            Stored stored{session.systems(), {}};
            for (const session::NewOutput& output : outputs)
                stored.summaries.push_back(session.summaries(output.revision));
            return stored;
        },
        [this, rows = std::move(rows)](Stored stored) {
            m_systems = std::move(stored.systems);
            for (std::size_t i = 0; i < rows.size(); ++i)
                update(rows[i], std::move(stored.summaries[i]));
        });
}

void Document::judge(int finding, diagnosis::Judgement judgement) {
    const session::Id revision = m_rows.at(m_current).record.revision;
    withSession(
        [=, output = m_inspection.active()->id](Session& session) {
            session.judge(output, finding, judgement);
            return session.summaries(revision);
        },
        [this, row = m_current](std::vector<session::OutputSummary> summaries) { update(row, std::move(summaries)); });
}

void Document::update(int row, std::vector<session::OutputSummary> summaries) {
    m_cannotSave = false;
    // The entry may have been edited meanwhile.
    if (summaries.front().revision != m_rows[row].record.revision)
        return;
    m_rows[row].outputs = std::move(summaries);
    emit rowChanged(row);
    if (row == m_current)
        loadOutputs();
}

void Document::savePlace() {
    m_placeTimer.stop();
    if (!isOpen())
        return;
    const QJsonObject place{
        {"row", m_current}, {"system", qint64{idOf(m_listed, m_systems)}}, {"threshold", m_inspection.threshold()}};
    withSession(
        [value = QJsonDocument(place).toJson(QJsonDocument::Compact).toStdString()](Session& session) {
            // A session that cannot be written can still be read.
            if (!session.isReadOnly() && session.state("place") != value)
                session.setState("place", value);
            return true;
        },
        [](bool) {});
}

} // namespace amrlens::widgets
