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
          rows(shared(session->entrySummaries())), systems(session->systems()),
          source(QString::fromStdString(session->state("source"))), place(objectIn("place")),
          filters(objectIn("filters")) {}

    QJsonObject objectIn(const std::string& key) const {
        return QJsonDocument::fromJson(QByteArray::fromStdString(session->state(key))).object();
    }

    std::shared_ptr<Session> session;
    fs::path path;
    std::vector<Row> rows;
    std::vector<session::System> systems;
    QString source;
    QJsonObject place;
    QJsonObject filters;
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
        if (!system.isCompared() || isSame(system, m_listed))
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

std::vector<Document::Row> Document::shared(std::vector<session::EntrySummary> entries) {
    std::vector<Row> rows;
    rows.reserve(entries.size());
    for (session::EntrySummary& entry : entries)
        rows.push_back(std::make_shared<const session::EntrySummary>(std::move(entry)));
    return rows;
}

void Document::setSystems(std::vector<session::System> systems) {
    // The listed system may only now have got its id.
    if (systems.size() != m_systems.size())
        m_placeTimer.start();
    m_systems = systems;
    std::erase_if(systems, std::not_fn(&session::System::isCompared));
    m_inspection.setComparedSystems(std::move(systems));
}

void Document::whenSaved(const std::function<void()>& then) {
    emit aboutToLeaveEntry();
    withSession([](Session&) { return true; }, [then](bool) { then(); });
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
    setSystems(std::move(snapshot.systems));
    m_savedFilters = snapshot.filters.toVariantMap();
    m_undo.clear();
    const auto last = static_cast<int>(m_rows.size()) - 1;
    m_current = std::min(std::max(snapshot.place["row"].toInt(), 0), last);
    const auto listed = std::ranges::find(m_systems, snapshot.place["system"].toInteger(), &session::System::id);
    const auto first = std::ranges::find_if(m_systems, &session::System::isCompared);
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
        [=, last = m_rows.empty() ? 0 : m_rows.back()->record.entry](Session& session) {
            std::vector<amr::Entry> entries = amr::readCorpus(content, name);
            int position = session.countEntries();
            for (amr::Entry& entry : entries) {
                ++position;
                if (std::ranges::count(entry.metadata, "id", &amr::Field::key) == 0)
                    entry.id = std::to_string(position);
            }
            session.addEntries(name, entries);
            return shared(session.entrySummaries(last + 1));
        },
        [this](std::vector<Row> rows) {
            const int first = rowCount();
            std::ranges::move(rows, std::back_inserter(m_rows));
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
    return m_rows[row]->output(idOf(system, m_systems));
}

session::Id Document::listedSystemId() const {
    return idOf(m_listed, m_systems);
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
    const session::EntryRecord& record = m_rows[m_current]->record;
    amr::Entry entry = amr::readEntry(record.text, record.name);
    entry.line = record.line;
    m_inspection.setEntry(std::move(entry));
    m_inspection.setSystem(m_listed);
    loadOutputs();
}

void Document::loadOutputs() {
    if (m_current < 0)
        return;
    withSession(
        [row = m_rows[m_current], graph = m_inspection.graph()](Session& session) {
            const session::EntryRecord& record = row->record;
            return std::pair(session.outputs(record.revision, graph),
                             record.base == record.revision ? Inspection::Originals() : session.sentences(record.base));
        },
        [this, revision = m_rows[m_current]->record.revision](auto loaded) {
            if (m_rows[m_current]->record.revision == revision)
                m_inspection.setOutputs(std::move(loaded.first), std::move(loaded.second));
        });
}

void Document::update(int row, session::EntrySummary summary) {
    m_cannotSave = false;
    const bool isRevised = summary.record.revision != m_rows[row]->record.revision;
    m_rows[row] = std::make_shared<const session::EntrySummary>(std::move(summary));
    emit rowChanged(row);
    if (row == m_current && isRevised)
        showCurrent();
    else if (row == m_current)
        loadOutputs();
}

void Document::savePlace() {
    m_placeTimer.stop();
    if (!isOpen())
        return;
    const QJsonObject place{
        {"row", m_current}, {"system", qint64{listedSystemId()}}, {"threshold", m_inspection.threshold()}};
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
