#include "model/session/session.h"

#include "model/session/output_store.h"
#include "model/session/schema.h"
#include "model/session/summary_store.h"

#include <nlohmann/json.hpp>
#include <unistd.h>

#include <format>
#include <fstream>

namespace amrlens::session {
namespace {

namespace fs = std::filesystem;

/// In the order of SystemKind.
constexpr std::array<std::string_view, 3> kindNames{"model", "imported", "reference"};

System systemAt(const Row& row) {
    const auto kind = std::ranges::find(kindNames, row.bytes(2)) - kindNames.begin();
    return {row.integer(0), row.bytes(1),
            kind < std::ssize(kindNames) ? static_cast<SystemKind>(kind) : SystemKind::Imported};
}

void refuseOtherFile(const fs::path& path) {
    std::error_code missing;
    if (fs::exists(path) && fs::file_size(path, missing) > 0 && !Session::isSession(path))
        throw std::runtime_error(path.string() + ": this exists and is not an amrlens session; it was left as it is");
}

} // namespace

Session::Session(const fs::path& path) : m_database(path) {
    migrate(m_database);
}

bool Session::isSession(const fs::path& path) {
    return hasApplicationId(path, "AMRL");
}

Session Session::open(const fs::path& path) {
    if (!isSession(path))
        throw std::runtime_error(path.string() +
                                 (fs::exists(path) ? ": this is not an amrlens session" : ": no such file"));
    return Session(path);
}

Session Session::openOrCreate(const fs::path& path) {
    refuseOtherFile(path);
    if (!fs::exists(path) && !std::ofstream(path))
        throw std::runtime_error(
            std::format("{}: cannot write the file: {}", path.string(), std::generic_category().message(errno)));
    return Session(path);
}

void Session::copyTo(const fs::path& target) {
    if (fs::exists(target) && fs::equivalent(target, path()))
        return;
    refuseOtherFile(target);
    const fs::path partial = fs::absolute(target).string() + std::format(".{}.part", getpid());
    std::error_code ignored;
    try {
        m_database.copyTo(partial);
        // A journal left by a crash of the replaced session would be played back into this one.
        fs::remove(target.string() + "-journal", ignored);
        fs::rename(partial, target);
    } catch (const std::exception& error) {
        fs::remove(partial, ignored);
        throw std::runtime_error(std::format("{}: cannot save the session here ({})", target.string(), error.what()));
    }
}

Id Session::insertRevision(Id entry, std::optional<Id> parent, const amr::Entry& content) {
    return m_database.integer("INSERT INTO revisions (entry, parent, name, sentence, text, line, nodes, error) "
                              "VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                              entry, parent, content.id, content.sentence, content.text, content.line,
                              content.graph.size(), content.error ? content.error->message : std::string());
}

void Session::addEntries(const std::string& source, std::span<const amr::Entry> entries) {
    m_database.transaction([&] {
        for (const amr::Entry& entry : entries) {
            const Id id = m_database.integer("INSERT INTO entries (source) VALUES (?) RETURNING id", source);
            m_database.execute("UPDATE entries SET revision = ? WHERE id = ?", insertRevision(id, {}, entry), id);
        }
    });
}

void Session::revise(Id entry, const amr::Entry& edited) {
    m_database.transaction([&] {
        Id revision = m_database.integer("SELECT id FROM revisions WHERE entry = ? AND text = ?", entry, edited.text);
        if (revision == 0)
            revision =
                insertRevision(entry, m_database.integer("SELECT revision FROM entries WHERE id = ?", entry), edited);
        m_database.execute("UPDATE entries SET revision = ? WHERE id = ?", revision, entry);
    });
}

void Session::revert(Id entry) {
    m_database.execute("UPDATE entries SET revision = (SELECT min(id) FROM revisions WHERE entry = ?1) WHERE id = ?1",
                       entry);
}

int Session::countEntries() {
    return static_cast<int>(m_database.integer("SELECT count(*) FROM entries"));
}

std::vector<EntrySummary> Session::entrySummaries(Id first) {
    return selectSummaries(m_database, first, std::numeric_limits<Id>::max());
}

EntrySummary Session::entrySummary(Id entry) {
    return selectSummaries(m_database, entry, entry).at(0);
}

void Session::mark(Id entry, const Marks& marks) {
    m_database.execute("INSERT INTO judgements (revision, author, kind, value) SELECT revision, '', 'marks', ? FROM "
                       "entries WHERE id = ?",
                       nlohmann::json{{"tags", marks.tags}, {"note", marks.note}}.dump(), entry);
}

Id Session::insertRun(const std::string& system, SystemKind kind, const Run& run) {
    const std::string_view kindName = kindNames.at(static_cast<std::size_t>(kind));
    m_database.execute("INSERT OR IGNORE INTO systems (name, kind) VALUES (?, ?)", system, kindName);
    const Id systemId = m_database.integer("SELECT id FROM systems WHERE name = ? AND kind = ?", system, kindName);
    Id id = 0;
    for (const char* sql : {"SELECT id FROM runs WHERE (system, model, model_sha256, settings, heat_source, detector) "
                            "= (?, ?, ?, ?, ?, ?)",
                            "INSERT INTO runs (system, model, model_sha256, settings, heat_source, detector) "
                            "VALUES (?, ?, ?, ?, ?, ?) RETURNING id"}) {
        if (id == 0)
            id = m_database.integer(sql, systemId, run.model, run.modelSha256, run.settings, run.heatSource,
                                    run.detector);
    }
    return id;
}

Id Session::runFor(const std::string& system, SystemKind kind, const Run& run) {
    Id id = 0;
    m_database.transaction([&] { id = insertRun(system, kind, run); });
    return id;
}

std::vector<System> Session::systems() {
    std::vector<System> result;
    m_database.query("SELECT id, name, kind FROM systems ORDER BY id",
                     [&](const Row& row) { result.push_back(systemAt(row)); });
    return result;
}

void Session::addOutputs(Id run, std::span<const NewOutput> outputs) {
    m_database.transaction([&] {
        for (const NewOutput& added : outputs)
            insertOutput(m_database, added.revision, run, added.graph, added.output);
    });
}

void Session::importSentences(const std::string& system, std::span<const std::string> sentences) {
    m_database.transaction([&] {
        const Id run = insertRun(system, SystemKind::Imported, {});
        const Id systemId = m_database.integer("SELECT system FROM runs WHERE id = ?", run);
        const std::vector<EntrySummary> entries = entrySummaries();
        for (std::size_t i = 0; i < std::min(entries.size(), sentences.size()); ++i) {
            const OutputSummary* known = entries[i].output(systemId);
            if (!known || known->text != sentences[i] || entries[i].record.edited)
                insertOutput(m_database, entries[i].record.base, run, {}, {sentences[i], {}, {}, {}, {}});
        }
    });
}

std::vector<std::pair<System, std::string>> Session::sentences(Id revision) {
    std::vector<std::pair<System, std::string>> result;
    m_database.query(
        "SELECT s.id, name, kind, text, max(o.id) FROM outputs o JOIN runs ON runs.id = o.run "
        "JOIN systems s ON s.id = system WHERE revision = ? GROUP BY s.id ORDER BY s.id",
        [&](const Row& row) { result.emplace_back(systemAt(row), row.bytes(3)); }, revision);
    return result;
}

std::vector<StoredOutput> Session::outputs(Id revision, const amr::Graph& graph) {
    std::vector<StoredOutput> result;
    m_database.query(
        "SELECT s.id, name, kind, model, model_sha256, settings, heat_source, detector, max(o.id) FROM outputs o "
        "JOIN runs ON runs.id = o.run JOIN systems s ON s.id = system WHERE revision = ? GROUP BY s.id ORDER BY s.id",
        [&](const Row& row) {
            result.push_back({systemAt(row),
                              {row.bytes(3), row.bytes(4), row.bytes(5), row.bytes(6), row.bytes(7)},
                              selectOutput(m_database, row.integer(8), graph),
                              row.integer(8)});
        },
        revision);
    return result;
}

void Session::judge(Id output, int finding, diagnosis::Judgement judgement) {
    m_database.execute("INSERT INTO judgements (revision, output, finding, author, kind, value) "
                       "SELECT revision, o.id, f.id, '', 'flag', ? FROM outputs o JOIN findings f ON f.output = o.id "
                       "WHERE o.id = ? ORDER BY f.id LIMIT 1 OFFSET ?",
                       nameOf(judgement), output, finding);
}

std::string Session::state(const std::string& key) {
    std::string value;
    m_database.query("SELECT value FROM state WHERE key = ?", [&](const Row& row) { value = row.bytes(0); }, key);
    return value;
}

void Session::setState(const std::string& key, const std::string& value) {
    m_database.execute("INSERT OR REPLACE INTO state VALUES (?, ?)", key, value);
}

} // namespace amrlens::session
