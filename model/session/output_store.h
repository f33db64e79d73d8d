#pragma once

#include "model/session/database.h"
#include "model/session/records.h"

namespace amrlens::session {

/// An output's rows in four tables, where nodes go by address. Call inside a transaction.
void insertOutput(Database& database, Id revision, Id run, const amr::Graph& graph, const Output& output);

/// Throws std::runtime_error when the rows do not fit the graph or the text.
Output selectOutput(Database& database, Id output, const amr::Graph& graph);

} // namespace amrlens::session
