#include "model/amr/graph.h"

#include "model/text/unicode.h"

#include <algorithm>

namespace amrlens::amr {

int Graph::childOf(int node, std::string_view role) const {
    for (const int edge : nodes[node].edges) {
        if (edges[edge].role == role)
            return edges[edge].child;
    }
    return none;
}

std::vector<Triple> triples(const Graph& graph) {
    std::vector<Triple> result;
    const auto addInstance = [&](const Node& node) {
        if (!node.isConstant())
            result.push_back(
                {node.variable, ":instance", node.written.empty() ? std::nullopt : std::optional(node.written)});
    };
    if (!graph.empty())
        addInstance(graph.nodes.front());
    for (const Edge& edge : graph.edges) {
        const Node& target = graph.nodes[edge.target()];
        if (!edge.duplicate)
            result.push_back({graph.nodes[edge.source()].variable, edge.relation,
                              target.isConstant() ? target.written : target.variable});
        if (!edge.reentrant)
            addInstance(graph.nodes[edge.child]);
    }
    return result;
}

std::vector<int> distancesFrom(const Graph& graph, int node) {
    std::vector<std::vector<int>> neighbours(graph.size());
    for (const Edge& edge : graph.edges) {
        neighbours[edge.parent].push_back(edge.child);
        neighbours[edge.child].push_back(edge.parent);
    }
    std::vector<int> distances(graph.size(), none);
    distances[node] = 0;
    std::vector<int> queue{node};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const int next : neighbours[queue[i]]) {
            if (distances[next] == none) {
                distances[next] = distances[queue[i]] + 1;
                queue.push_back(next);
            }
        }
    }
    return distances;
}

std::string_view withoutSense(std::string_view label) {
    const std::size_t dash = label.rfind('-');
    if (dash == std::string_view::npos || dash == 0 || text::isAsciiDigit(label[dash - 1]))
        return label;
    const std::string_view sense = label.substr(dash + 1);
    const bool isSense = (sense.size() == 2 || sense.size() == 3) && std::ranges::all_of(sense, text::isAsciiDigit);
    return isSense ? label.substr(0, dash) : label;
}

} // namespace amrlens::amr
