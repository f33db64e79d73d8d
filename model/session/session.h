#pragma once

#include "model/amr/reader.h"
#include "model/session/database.h"
#include "model/session/records.h"

namespace amrlens::session {

/// An output on its way into a session.
struct NewOutput {
    Id revision = 0;
    amr::Graph graph;
    Output output;
};

/// An output with the system and run that it came from.
struct StoredOutput {
    System system;
    Run run;
    Output output;
    Id id = 0;
};

/// One session file. Every call that changes it is one transaction, on disk when it returns. There is no write-ahead
/// log, so between calls the file is whole by itself. Calls block and throw std::runtime_error; one thread at a time.
class Session {
public:
    /// Whether the file is a session, of any version.
    static bool isSession(const std::filesystem::path& path);
    /// Opens a session, and brings an older one up to date.
    static Session open(const std::filesystem::path& path);
    /// Opens the session at `path`, or makes one where there is no file. Any other file is left alone.
    static Session openOrCreate(const std::filesystem::path& path);

    const std::filesystem::path& path() const { return m_database.path(); }
    bool isReadOnly() const { return m_database.isReadOnly(); }
    /// Writes a copy; it may replace another session, but no other file.
    void copyTo(const std::filesystem::path& path);

    void addEntries(const std::string& source, std::span<const amr::Entry> entries);
    /// Makes `edited` the entry's current revision. An earlier one with the same text is taken up, with its outputs.
    void revise(Id entry, const amr::Entry& edited);
    /// Goes back to the entry as it was first read.
    void revert(Id entry);
    int countEntries();
    /// In order, from entry `first` on.
    std::vector<EntrySummary> entrySummaries(Id first = 0);
    EntrySummary entrySummary(Id entry);
    /// Replaces the entry's tags and note, which hold for all its revisions.
    void mark(Id entry, const Marks& marks);

    /// The run with exactly these properties; it and its system are added when they are new.
    Id runFor(const std::string& system, SystemKind kind, const Run& run);
    std::vector<System> systems();

    void addOutputs(Id run, std::span<const NewOutput> outputs);
    /// Sentences that no model has read yet, one for each entry. They belong to the entries as first read, not as
    /// edited.
    void importSentences(const std::string& system, std::span<const std::string> sentences);
    /// Each system's newest sentence for a revision.
    std::vector<std::pair<System, std::string>> sentences(Id revision);
    /// Each system's newest output for one revision, whose graph this must be.
    std::vector<StoredOutput> outputs(Id revision, const amr::Graph& graph);

    /// Records what the user says of an output's finding, which is given by its place among them. It holds for the
    /// same finding wherever the revision has the same sentence, so generating it again loses nothing.
    void judge(Id output, int finding, diagnosis::Judgement judgement);

    /// Where the user left off, and the like. Empty when unset.
    std::string state(const std::string& key);
    void setState(const std::string& key, const std::string& value);

private:
    explicit Session(const std::filesystem::path& path);
    Id insertRevision(Id entry, std::optional<Id> parent, const amr::Entry& content);
    Id insertRun(const std::string& system, SystemKind kind, const Run& run);

    Database m_database;
};

} // namespace amrlens::session
