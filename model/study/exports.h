#pragma once

#include "model/study/study.h"

#include <filesystem>

namespace amrlens::study {

inline constexpr std::array<std::string_view, 3> exportFormats{"csv", "jsonl", "mqm"};

/// Writes the answers that stand, in one of those formats; docs/annotation.md describes them. Never replaces a study
/// or a session. Blocks; throws std::runtime_error.
void exportAnswers(const Study& study, std::string_view format, const std::filesystem::path& output);

} // namespace amrlens::study
