#include "model/session/summary_store.h"

#include "model/session/output_store.h"

#include <nlohmann/json.hpp>

namespace amrlens::session {
namespace {

/// Finds the summary of an entry id, where ids come in order.
class Cursor {
public:
    explicit Cursor(std::vector<EntrySummary>& entries) : m_next(entries.begin()), m_end(entries.end()) {}

    /// Null for an entry that another program has added meanwhile.
    EntrySummary* at(Id entry) {
        while (m_next != m_end && m_next->record.entry < entry)
            ++m_next;
        return m_next != m_end && m_next->record.entry == entry ? &*m_next : nullptr;
    }

private:
    std::vector<EntrySummary>::iterator m_next;
    std::vector<EntrySummary>::iterator m_end;
};

void addOutputs(Database& database, Id first, Id last, std::vector<EntrySummary>& entries) {
    std::map<Id, std::pair<Id, bool>> runs;
    database.query("SELECT id, system, model <> '' FROM runs",
                   [&](const Row& row) { runs[row.integer(0)] = {row.integer(1), row.integer(2) != 0}; });
    // This order of the tables and the index of findings spare SQLite all sorting, and reading the findings' rows.
    static const std::string sql =
        "SELECT e.id, o.id, run, text, error <> '', cause, confidence, node, lost_nodes, CASE WHEN e.revision IN "
        "(SELECT revision FROM judgements) THEN " +
        std::string(judgementSql) +
        " ELSE 'open' END FROM entries e CROSS JOIN outputs o ON o.revision = e.revision "
        "LEFT JOIN findings f ON f.output = o.id WHERE e.id BETWEEN ? AND ? ORDER BY e.id, o.id";
    Cursor cursor(entries);
    Id lastOutput = 0;
    OutputSummary* output = nullptr;
    database.query(
        sql.c_str(),
        [&](const Row& row) {
            EntrySummary* entry = cursor.at(row.integer(0));
            if (!entry)
                return;
            if (const Id id = row.integer(1); id != lastOutput) {
                lastOutput = id;
                const auto [system, diagnosed] = runs[row.integer(2)];
                const auto older = std::ranges::find(entry->outputs, system, &OutputSummary::system);
                output = older == entry->outputs.end() ? &entry->outputs.emplace_back() : &*older;
                *output = {system, row.integer(2), row.bytes(3), row.integer(4) != 0, diagnosed, {}};
            }
            if (const std::string_view cause = row.view(5); !cause.empty())
                output->findings.push_back({diagnosis::causeNamed(cause), diagnosis::judgementNamed(row.view(9)),
                                            static_cast<std::int16_t>(row.number(8)), static_cast<float>(row.real(6)),
                                            row.bytes(7)});
        },
        first, last);
}

void addMarks(Database& database, Id first, Id last, std::vector<EntrySummary>& entries) {
    Cursor cursor(entries);
    database.query(
        "SELECT entry, value, max(j.id) FROM judgements j CROSS JOIN revisions r ON r.id = j.revision "
        "WHERE kind = 'marks' AND entry BETWEEN ? AND ? GROUP BY entry ORDER BY entry",
        [&](const Row& row) {
            const auto json = nlohmann::json::parse(row.view(1));
            if (EntrySummary* entry = cursor.at(row.integer(0)))
                entry->marks = {json.at("tags"), json.at("note")};
        },
        first, last);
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
    addMarks(database, first, last, entries);
    for (EntrySummary& entry : entries)
        entry.outputs.shrink_to_fit();
    return entries;
}

} // namespace amrlens::session
