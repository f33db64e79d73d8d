#pragma once

#include "model/text/tokeniser.h"

namespace amrlens::neural {

/// From parent to child, as places among an input's tokens.
using TokenEdges = std::vector<std::pair<int, int>>;

/// What a generator reads.
struct Input {
    text::TokenIds ids; ///< with their frame
    TokenEdges edges{}; ///< for an encoder that follows a tree or graph
};

} // namespace amrlens::neural
