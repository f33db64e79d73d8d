#pragma once

#include "widgets/document/inspection.h"
#include "widgets/document/job_queue.h"

#include <QTimer>

namespace amrlens::widgets {

/// The open session as the window sees it. Every change goes to the file at once, on the document's own thread.
class Document : public QObject {
    Q_OBJECT

public:
    struct Row {
        session::EntryRecord record;
        std::vector<session::OutputSummary> outputs;
    };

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

    bool isOpen() const { return m_session != nullptr; }
    bool isUnnamed() const;
    /// Whether the file is read-only, or the last attempt to change it failed.
    bool cannotSave() const { return m_cannotSave; }
    bool isBusy() const { return m_store.isBusy(); }
    const std::filesystem::path& path() const { return m_path; }
    /// The session's file name or, while it is unnamed, that of the file it came from.
    QString title() const;

    const std::vector<Row>& rows() const { return m_rows; }
    /// Null when the system has nothing for the row.
    const session::OutputSummary* summary(int row, const session::System& system) const;
    /// The listed system's.
    diagnosis::FlagCounts flags(int row) const;
    /// The system whose sentences the list shows: the last one chosen that is not the reference or typed.
    const session::System& listedSystem() const { return m_listed; }

    int currentRow() const { return m_current; }
    void select(int row);
    Inspection& inspection() { return m_inspection; }

    /// Gives the current entry new text, or the text that it was read with.
    void revise(const QString& penman);
    void revert();
    void store(const session::System& system, const session::Run& run, std::vector<int> rows,
               std::vector<session::NewOutput> outputs);
    /// Records what the user says of one of the active sentence's findings.
    void judge(int finding, diagnosis::Judgement judgement);

signals:
    /// Another entry or session is about to be shown, so edits in progress must be handed in now.
    void aboutToLeaveEntry();
    void aboutToReset();
    void reset();
    /// `source` is the file that was asked for.
    void opened(const std::filesystem::path& source);
    void rowsAboutToBeAppended(int count);
    void rowsAppended(int first);
    void rowChanged(int row);
    void rowRevised(int row);
    /// Which system is listed, or what counts as a flag.
    void listChanged();
    void currentRowChanged();
    void saved();
    void failed(const QString& message);

private:
    struct Snapshot;

    /// Runs `work(Session&)` on the document's thread; `done` is dropped if another session has been opened since.
    template <typename Work, typename Done>
    void withSession(Work work, Done done);
    void adopt(Snapshot snapshot, const std::filesystem::path& source);
    void changeRevision(const std::function<void(session::Session&, session::Id)>& change);
    void update(int row, std::vector<session::OutputSummary> summaries);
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
    int m_current = -1;
    bool m_cannotSave = false;
    Inspection m_inspection;
    QTimer m_placeTimer;
    JobQueue m_store;
};

} // namespace amrlens::widgets
