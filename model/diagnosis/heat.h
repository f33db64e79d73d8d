#pragma once

#include "model/text/span.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

namespace amrlens::diagnosis {

/// The share of its attention that each word gives to each node. What a word gives to roles, brackets and the
/// frame is not here, so its shares sum to at most 1.
struct Heat {
    int words = 0;
    std::vector<float> values; ///< a row of `words` for each node

    bool empty() const { return values.empty(); }
    std::span<const float> row(int node) const {
        return std::span(values).subspan(static_cast<std::size_t>(node) * words, words);
    }
    float at(int node, int word) const { return row(node)[word]; }
    /// About 1 for a node that one word expresses.
    float mass(int node) const { return std::accumulate(row(node).begin(), row(node).end(), 0.0F); }
    /// The word that gives the node most.
    int peak(int node) const { return static_cast<int>(std::ranges::max_element(row(node)) - row(node).begin()); }

    bool operator==(const Heat&) const = default;
};

} // namespace amrlens::diagnosis
