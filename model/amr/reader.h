#pragma once

#include "model/amr/graph.h"
#include "model/amr/metadata.h"

#include <filesystem>
#include <optional>
#include <span>

namespace amrlens::amr {

/// A fault in a file. Lines and columns count from 1, columns in code points.
struct Problem {
    int line = 1;
    int column = 1;
    std::string message;
};

/// One graph with its comments. A broken or empty entry keeps its place, with an empty graph.
struct Entry {
    std::string id;       ///< its ::id, or else its position from 1
    std::string sentence; ///< its ::snt, or else its ::tok; may be empty
    std::vector<Field> metadata;
    std::string text; ///< as written, with LF line ends
    int line = 1;     ///< where `text` starts in its file
    Graph graph;
    std::optional<Problem> error;
    std::vector<Problem> warnings;
};

/// Reads PENMAN text with LF line ends, as docs/formats.md describes. Any text is accepted; text that holds
/// nothing like a graph gives no entries.
std::vector<Entry> readEntries(std::string_view text);

/// The text as exactly one entry, which is broken when the text holds none or several. `id` serves where it has none.
Entry readEntry(std::string_view text, const std::string& id);

/// As readEntries, but throws std::runtime_error, starting with `name`, when the text is in another format or
/// holds no graph.
std::vector<Entry> readCorpus(std::string_view text, const std::string& name);
std::vector<Entry> readCorpusFile(const std::filesystem::path& path);

std::vector<std::string> idsOf(std::span<const Entry> entries);

} // namespace amrlens::amr
