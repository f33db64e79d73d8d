#pragma once

#include "model/amr/reader.h"
#include "model/session/records.h"

#include <nlohmann/json.hpp>

namespace amrlens::exchange {

/// Adds "flags", "alignment", "mentions", "coverage" and "heat_source" as docs/command-line.md has them, with spans in
/// code points.
void addDiagnosis(nlohmann::ordered_json& json, const amr::Graph& graph, const session::Output& output,
                  const std::string& heatSource, float threshold);

} // namespace amrlens::exchange
