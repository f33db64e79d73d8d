#pragma once

#include "model/session/database.h"
#include "model/session/records.h"

namespace amrlens::session {

/// An output's rows in four tables, where nodes go by address. Call inside a transaction.
void insertOutput(Database& database, Id revision, Id run, const amr::Graph& graph, const Output& output);

/// SQL for the name of the judgement that holds for finding `f` of output `o`.
inline constexpr std::string_view judgementSql =
    "coalesce((SELECT j.value FROM judgements j JOIN outputs p ON p.id = j.output JOIN findings g ON g.id = j.finding "
    "WHERE j.revision = o.revision AND j.kind = 'flag' AND p.text = o.text AND "
    "(g.type, g.node, g.edge, g.span_begin, g.span_end) IS (f.type, f.node, f.edge, f.span_begin, f.span_end) "
    "ORDER BY j.id DESC LIMIT 1), 'open')";

/// Throws std::runtime_error when the rows do not fit the graph or the text.
Output selectOutput(Database& database, Id output, const amr::Graph& graph);

} // namespace amrlens::session
