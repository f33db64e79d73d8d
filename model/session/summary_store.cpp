#include "model/session/summary_store.h"

#include "model/session/output_store.h"

#include <nlohmann/json.hpp>

#include <format>

namespace amrlens::session {
namespace {

/// Runs a query whose rows start with an entry id and come in its order, and gives each row with its entry.
/// An entry that another program has added meanwhile is left out.
void queryEntries(Database& database, const char* sql, Id first, Id last, std::vector<EntrySummary>& entries,
                  const std::function<void(const Row&, EntrySummary&)>& onRow) {
    auto entry = entries.begin();
    database.query(
        sql,
        [&](const Row& row) {
            const Id id = row.integer(0);
            while (entry != entries.end() && entry->record.entry < id)
                ++entry;
            if (entry != entries.end() && entry->record.entry == id)
                onRow(row, *entry);
        },
        first, last);
}

/// Each query goes through the entries and then their outputs, so that SQLite need not sort.
constexpr std::string_view outputsOfEntries = " FROM entries e CROSS JOIN outputs o ON o.revision = e.revision ";
constexpr std::string_view inOrder = " WHERE e.id BETWEEN ? AND ? ORDER BY e.id, o.id";

void addOutputs(Database& database, Id first, Id last, std::vector<EntrySummary>& entries) {
    std::map<Id, std::pair<Id, bool>> runs;
    database.query("SELECT id, system, model <> '' FROM runs",
                   [&](const Row& row) { runs[row.integer(0)] = {row.integer(1), row.integer(2) != 0}; });
    const auto systems = static_cast<std::size_t>(database.integer("SELECT count(*) FROM systems"));
    static const std::string sql =
        std::format("SELECT e.id, o.id, run, text, error <> ''{}{}", outputsOfEntries, inOrder);
    queryEntries(database, sql.c_str(), first, last, entries, [&](const Row& row, EntrySummary& entry) {
        const Id run = row.integer(2);
        const auto [system, diagnosed] = runs[run];
        std::erase_if(entry.outputs, [id = system](const OutputSummary& older) { return older.system == id; });
        entry.outputs.reserve(systems);
        entry.outputs.push_back({row.integer(1), system, run, row.bytes(3), row.integer(4) != 0, diagnosed, {}});
    });
}

void addFindings(Database& database, Id first, Id last, std::vector<EntrySummary>& entries) {
    // The index of findings has these columns, so that their rows are read only where there are judgements.
    static const std::string sql = std::format("SELECT e.id, o.id, cause, confidence, node, lost_nodes, CASE WHEN "
                                               "e.revision IN (SELECT revision FROM judgements) THEN {} END{}"
                                               "CROSS JOIN findings f ON f.output = o.id{}",
                                               judgementSql, outputsOfEntries, inOrder);
    queryEntries(database, sql.c_str(), first, last, entries, [&](const Row& row, EntrySummary& entry) {
        const auto output = std::ranges::find(entry.outputs, row.integer(1), &OutputSummary::id);
        const std::string_view judgement = row.view(6);
        if (output != entry.outputs.end())
            output->findings.push_back(
                {diagnosis::causeNamed(row.view(2)),
                 judgement.empty() ? diagnosis::Judgement::Open : diagnosis::judgementNamed(judgement),
                 static_cast<std::int16_t>(row.number(5)), static_cast<float>(row.real(3)),
                 FindingSummary::keyOf(row.view(4))});
    });
}

void addMarks(Database& database, Id first, Id last, std::vector<EntrySummary>& entries) {
    queryEntries(database,
                 "SELECT entry, value, max(j.id) FROM judgements j CROSS JOIN revisions r ON r.id = j.revision "
                 "WHERE kind = 'marks' AND entry BETWEEN ? AND ? GROUP BY entry ORDER BY entry",
                 first, last, entries, [&](const Row& row, EntrySummary& entry) {
                     const auto json = nlohmann::json::parse(row.view(1));
                     entry.marks = {json.at("tags"), json.at("note")};
                 });
}

} // namespace

std::vector<EntrySummary> selectSummaries(Database& database, Id first, Id last) {
    std::vector<EntrySummary> entries;
    database.query(
        "SELECT e.id, r.id, CASE WHEN parent IS NULL THEN r.id ELSE "
        "coalesce((SELECT min(id) FROM revisions WHERE entry = e.id AND nodes > 0), r.id) END, "
        "name, sentence, text, line, error, nodes > 0, parent NOT NULL "
        "FROM entries e JOIN revisions r ON r.id = e.revision WHERE e.id BETWEEN ? AND ? ORDER BY e.id",
        [&](const Row& row) {
            entries.push_back({{row.integer(0), row.integer(1), row.integer(2), row.bytes(3), row.bytes(4),
                                row.bytes(5), row.number(6), row.bytes(7), row.integer(8) != 0, row.integer(9) != 0},
                               {},
                               {}});
        },
        first, last);
    addOutputs(database, first, last, entries);
    addFindings(database, first, last, entries);
    addMarks(database, first, last, entries);
    return entries;
}

} // namespace amrlens::session
