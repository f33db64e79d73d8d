#pragma once

#include <array>
#include <random>
#include <string>
#include <vector>

namespace amrlens::test {

/// PENMAN for a graph of `nodes` concepts. About one in twelve has a re-entrant edge, which may point forwards,
/// at an ancestor or at itself.
inline std::string randomGraph(int nodes, unsigned seed) {
    static constexpr std::array concepts{"want-01", "cat", "and", "lighthouse", "go-02", "have-degree-91", "i"};
    static constexpr std::array roles{":ARG0", ":ARG1", ":mod", ":ARG0-of", ":op1", ":consist-of", ":location"};
    std::mt19937 random(seed);
    std::vector<std::vector<int>> children(nodes);
    for (int node = 1; node < nodes; ++node)
        children[random() % node].push_back(node);
    std::string text;
    const auto write = [&](const auto& self, int node) -> void {
        text += "(v" + std::to_string(node) + " / " + concepts.at(random() % concepts.size());
        for (const int child : children[node]) {
            text += std::string("\n  ") + roles.at(random() % roles.size()) + ' ';
            self(self, child);
        }
        if (random() % 12 == 0)
            text += " :ARG2 v" + std::to_string(random() % nodes);
        text += ')';
    };
    write(write, 0);
    return text;
}

} // namespace amrlens::test
