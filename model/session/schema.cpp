#include "model/session/schema.h"

#include <array>
#include <format>
#include <fstream>

namespace amrlens::session {
namespace {

/// Script i takes a session from format i to i + 1. A released script never changes; docs/sessions.md has the result.
constexpr std::array migrations{R"sql(
CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    source TEXT NOT NULL,
    revision INTEGER REFERENCES revisions DEFERRABLE INITIALLY DEFERRED
) STRICT;

CREATE TABLE revisions (
    id INTEGER PRIMARY KEY,
    entry INTEGER NOT NULL REFERENCES entries,
    parent INTEGER REFERENCES revisions,
    name TEXT NOT NULL,
    sentence TEXT NOT NULL,
    text TEXT NOT NULL,
    line INTEGER NOT NULL,
    nodes INTEGER NOT NULL,
    error TEXT NOT NULL,
    created INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;
CREATE INDEX revisions_of_entry ON revisions (entry);

CREATE TABLE systems (id INTEGER PRIMARY KEY, name TEXT NOT NULL, kind TEXT NOT NULL, UNIQUE (name, kind)) STRICT;

CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    system INTEGER NOT NULL REFERENCES systems,
    model TEXT NOT NULL,
    model_sha256 TEXT NOT NULL,
    settings TEXT NOT NULL,
    heat_source TEXT NOT NULL,
    detector TEXT NOT NULL,
    created INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

CREATE TABLE outputs (
    id INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL REFERENCES revisions,
    run INTEGER NOT NULL REFERENCES runs,
    text TEXT NOT NULL,
    error TEXT NOT NULL
) STRICT;
CREATE INDEX outputs_of_revision ON outputs (revision);

CREATE TABLE attention (
    output INTEGER PRIMARY KEY REFERENCES outputs,
    input_ids TEXT NOT NULL,
    output_ids TEXT NOT NULL,
    words TEXT NOT NULL,
    heat BLOB NOT NULL
) STRICT;

CREATE TABLE links (
    output INTEGER NOT NULL REFERENCES outputs,
    position INTEGER NOT NULL,
    node TEXT NOT NULL,
    first_word INTEGER NOT NULL,
    end_word INTEGER NOT NULL,
    kind TEXT NOT NULL,
    basis TEXT NOT NULL,
    PRIMARY KEY (output, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE findings (
    id INTEGER PRIMARY KEY,
    output INTEGER NOT NULL REFERENCES outputs,
    type TEXT NOT NULL,
    cause TEXT NOT NULL,
    node TEXT,
    edge TEXT,
    span_begin INTEGER NOT NULL,
    span_end INTEGER NOT NULL,
    confidence REAL NOT NULL,
    details TEXT NOT NULL
) STRICT;
CREATE INDEX findings_of_output ON findings (output);

CREATE TABLE judgements (
    id INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL REFERENCES revisions,
    output INTEGER REFERENCES outputs,
    finding INTEGER REFERENCES findings,
    author TEXT NOT NULL,
    kind TEXT NOT NULL,
    value TEXT NOT NULL,
    created INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;
CREATE INDEX judgements_of_revision ON judgements (revision);
)sql",
                                R"sql(
ALTER TABLE findings ADD COLUMN evidence TEXT NOT NULL DEFAULT '[]';
ALTER TABLE findings ADD COLUMN lost_nodes INTEGER NOT NULL DEFAULT 0;
UPDATE findings SET lost_nodes = 1 WHERE cause IN ('node-lost', 'branch-lost', 'wrong-word', 'wrong-value', 'negation-lost');
UPDATE findings SET lost_nodes = (SELECT nodes FROM outputs o JOIN revisions r ON r.id = revision WHERE o.id = output)
    WHERE cause = 'empty-text';
DROP INDEX findings_of_output;
CREATE INDEX findings_of_output ON findings (output, cause, confidence, node, lost_nodes);
)sql"};

} // namespace

bool hasApplicationId(const std::filesystem::path& path, std::string_view id) {
    // Reading a pipe would use up what the caller may want to read as text.
    if (!std::filesystem::is_regular_file(path))
        return false;
    constexpr std::size_t applicationIdOffset = 68;
    std::string header(applicationIdOffset + 4, '\0');
    std::ifstream(path, std::ios::binary).read(header.data(), std::ssize(header));
    return header.starts_with("SQLite format 3") && header.ends_with(id);
}

void refuseToReplaceWork(const std::filesystem::path& path) {
    const bool isStudy = hasApplicationId(path, studyApplicationId);
    if (isStudy || hasApplicationId(path, "AMRL"))
        throw std::runtime_error(
            std::format("{}: this is a {}; it was left as it is", path.string(), isStudy ? "study" : "session"));
}

int formatVersion() {
    return static_cast<int>(migrations.size());
}

void migrate(Database& database) {
    const auto version = [&] { return database.integer("PRAGMA user_version"); };
    if (version() > formatVersion() || version() < 0)
        throw std::runtime_error(
            std::format("{}: this session has format {}, and this amrlens reads up to {}; upgrade amrlens",
                        database.path().string(), version(), formatVersion()));
    if (version() == formatVersion())
        return;
    database.upgrade([&] {
        for (auto from = version(); from < formatVersion(); ++from)
            database.script(migrations.at(from));
        database.script(
            std::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, formatVersion()));
    });
}

} // namespace amrlens::session
