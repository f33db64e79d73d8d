#pragma once

#include "model/amr/reader.h"
#include "model/hub/job.h"

#include <nlohmann/json_fwd.hpp>

namespace amrlens::app {

/// One line of results on stdout. Throws std::runtime_error when it cannot be written.
void printLine(std::string_view line);
void printJson(const nlohmann::ordered_json& object);

/// One line on stderr.
void printNote(std::string_view line);
/// "file:line:column: message"
std::string describe(const std::filesystem::path& file, const amr::Problem& problem);
/// Prints an entry's warnings and error.
void printProblems(const std::filesystem::path& file, const amr::Entry& entry);

/// Shows progress on stderr: in place on a terminal, otherwise a line now and then. Counts are divided by `unit`.
hub::Progress progressMeter(std::string label, std::int64_t unit = 1);
hub::Progress downloadMeter();

/// Stops at the first SIGINT or SIGTERM after this call; a second one ends the program at once.
std::stop_token stopOnInterrupt();

} // namespace amrlens::app
