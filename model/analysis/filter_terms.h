#pragma once

#include "model/analysis/filter.h"

namespace amrlens::analysis {

/// What one term of a filter asks of an item. All here throw std::runtime_error.
Filter::Test testOf(std::string_view term, const Viewpoint& view);

/// A key's name, and the system that it names after @ or else the viewpoint's.
std::pair<std::string, session::Id> keyOf(std::string_view key, const Viewpoint& view);
std::optional<Measure> measureNamed(std::string_view name);
/// "a, b, c"
std::string listOf(std::span<const std::string_view> names);

} // namespace amrlens::analysis
