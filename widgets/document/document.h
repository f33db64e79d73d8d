#pragma once

#include "widgets/document/inspection.h"
#include "widgets/document/job_queue.h"

#include <QTimer>
#include <QUndoStack>
#include <QVariantMap>

namespace amrlens::widgets {

/// The open session as the window sees it. Every change goes to the file at once, on the document's own thread.
class Document : public QObject {
    Q_OBJECT

public:
    /// A row never changes; it is replaced.
    using Row = std::shared_ptr<const session::EntrySummary>;

    /// Work that the user has not named is kept in `unnamedFolder`.
    explicit Document(std::filesystem::path unnamedFolder);
    ~Document() override;

    /// Opens a session, or an AMR file as an unnamed session; the same content always gives the same session.
    /// After a failure the open session stays as it was.
    void open(const std::filesystem::path& path);
    /// Appends the entries of PENMAN text, and selects the first of them.
    void append(const QString& penman);
    /// Continues in a copy.
    void saveAs(const std::filesystem::path& path);
    /// Hands in edits in progress, and calls back once the file has them.
    void whenSaved(const std::function<void()>& then);

    bool isOpen() const { return m_session != nullptr; }
    bool isUnnamed() const;
    /// Whether the file is read-only, or the last attempt to change it failed.
    bool cannotSave() const { return m_cannotSave; }
    bool isBusy() const { return m_store.isBusy(); }
    const std::filesystem::path& path() const { return m_path; }
    /// The session's file name or, while it is unnamed, that of the file it came from.
    QString title() const;

    int rowCount() const { return static_cast<int>(m_rows.size()); }
    const Row& row(int index) const { return m_rows[index]; }
    /// Null when the system has nothing for the row.
    const session::OutputSummary* summary(int row, const session::System& system) const;
    /// The listed system's.
    diagnosis::FlagCounts flags(int row) const;
    const std::vector<session::System>& comparedSystems() const { return m_inspection.comparedSystems(); }
    /// The system whose sentences the list shows: the last one chosen of those that are compared.
    const session::System& listedSystem() const { return m_listed; }
    /// 0 while it has written nothing.
    session::Id listedSystemId() const;

    int currentRow() const { return m_current; }
    void select(int row);
    Inspection& inspection() { return m_inspection; }

    // document_changes.cpp. The first four can be undone.
    /// Gives the current entry new text, or the text that it was read with.
    void revise(const QString& penman);
    void revert();
    /// Records what the user says of one of the active sentence's findings.
    void judge(int finding, diagnosis::Judgement judgement);
    void mark(int row, const session::Marks& marks);
    QUndoStack& undoStack() { return m_undo; }
    void store(const session::System& system, const session::Run& run, std::vector<int> rows,
               std::vector<session::NewOutput> outputs);
    /// Adds a file's sentences as a system, or replaces those of an imported one.
    void importOutputs(const std::filesystem::path& file, const QString& name);
    const QVariantMap& savedFilters() const { return m_savedFilters; }
    /// An empty filter removes the name.
    void saveFilter(const QString& name, const QString& filter);

signals:
    /// Another entry or session is about to be shown, so edits in progress must be handed in now.
    void aboutToLeaveEntry();
    void aboutToReset();
    void reset();
    /// `source` is the file that was asked for.
    void opened(const std::filesystem::path& source);
    void rowsAppended(int first);
    void rowChanged(int row);
    void rowRevised(int row);
    void rowMarked(int row);
    /// Every row may have changed.
    void imported();
    /// Which system is listed, or what counts as a flag.
    void listChanged();
    void currentRowChanged();
    void saved();
    void failed(const QString& message);

private:
    struct Snapshot;
    using Change = std::function<void(session::Session&, session::Id entry)>;

    /// Runs `work(Session&)` on the document's thread; `done` is dropped if another session has been opened since.
    template <typename Work, typename Done>
    void withSession(Work work, Done done) {
        m_store.submit([session = m_session, work = std::move(work)](const Job&) { return work(*session); },
                       [this, session = m_session, done = std::move(done)](auto result) {
                           if (session == m_session)
                               done(std::move(result));
                       });
    }
    static std::vector<Row> shared(std::vector<session::EntrySummary> entries);
    void adopt(Snapshot snapshot, const std::filesystem::path& source);
    void setSystems(std::vector<session::System> systems);
    void change(int row, const Change& work, const std::function<void()>& then);
    void changeUndoably(const QString& title, int row, const Change& forward, const Change& backward,
                        const std::function<void()>& then = {});
    void changeRevision(const QString& title, const Change& forward);
    void update(int row, session::EntrySummary summary);
    void showCurrent();
    void loadOutputs();
    void savePlace();

    std::filesystem::path m_unnamedFolder;
    std::shared_ptr<session::Session> m_session; ///< used only on m_store's thread
    std::filesystem::path m_path;
    QString m_sourceName;
    std::vector<Row> m_rows;
    std::vector<session::System> m_systems;
    session::System m_listed;
    QVariantMap m_savedFilters;
    int m_current = -1;
    bool m_cannotSave = false;
    Inspection m_inspection;
    QUndoStack m_undo;
    QTimer m_placeTimer;
    JobQueue m_store;
};

} // namespace amrlens::widgets
