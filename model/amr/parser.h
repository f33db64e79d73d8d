#pragma once

#include "model/amr/graph.h"
#include "model/amr/lexer.h"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace amrlens::amr {

inline constexpr int maxDepth = 500;
inline constexpr int maxEdges = 20'000;

/// A message about one place in the lexer's text.
struct Remark {
    std::size_t offset = 0;
    std::string message;
};

struct ParsedGraph {
    Graph graph; ///< empty after an error, and for the placeholder "()"
    std::optional<Remark> error;
    std::vector<Remark> warnings;
};

/// Whether the role's "-of" turns it round; that of :consist-of and two others does not.
bool isInverse(std::string_view role);

/// Reads the graph whose "(" is the next token, leaving the lexer after its ")" or at the token that broke it.
/// The graph's source spans count from `origin`.
ParsedGraph parseGraph(Lexer& lexer, std::size_t origin);

} // namespace amrlens::amr
