#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace amrlens::exchange {

/// A system's sentence for each entry, from a file of lines, a TSV, CSV or JSONL file with ids, or an AMR file; see
/// docs/formats.md. Throws std::runtime_error, with both counts or the id, unless each entry gets exactly one.
std::vector<std::string> readOutputs(const std::filesystem::path& file, std::span<const std::string> ids);

/// Sentences with the ids by which outputs refer to them.
struct References {
    std::vector<std::string> ids;
    std::vector<std::string> sentences;
};

/// From any file that readOutputs() reads. Lines have their numbers as ids.
References readReferences(const std::filesystem::path& file);

} // namespace amrlens::exchange
