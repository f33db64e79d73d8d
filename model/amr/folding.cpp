#include "model/amr/folding.h"

namespace amrlens::amr {

FoldedGraph fold(const Graph& graph, const Folds& folds) {
    FoldedGraph result;
    std::vector<Node>& nodes = result.graph.nodes;
    std::vector<int> counts;
    std::vector<std::string> names;
    for (int node = 0; node < graph.size(); ++node) {
        const int parent = graph.parentOf(node);
        const int holder = node == 0 ? none : result.nodeShownAs[parent];
        const bool isName = folds.names && (graph.roleOf(node) == ":name" || graph.isWikiLink(node));
        if (node == 0 || (result.nodeOf[holder] == parent && !folds.nodes.contains(parent) && !isName)) {
            result.nodeShownAs.push_back(static_cast<int>(nodes.size()));
            result.nodeOf.push_back(node);
            nodes.push_back(graph.nodes[node]);
            nodes.back().edges.clear();
            counts.push_back(0);
            names.emplace_back();
            continue;
        }
        result.nodeShownAs.push_back(holder);
        const bool isOwnName = graph.roleOf(parent) == ":name" && graph.parentOf(parent) == result.nodeOf[holder];
        if (isOwnName && graph.nodes[node].isConstant())
            names[holder] += (names[holder].empty() ? "" : " ") + graph.nodes[node].label;
        else if (graph.roleOf(node) != ":name" && !graph.isWikiLink(node))
            ++counts[holder];
    }
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        nodes[node].written += names[node].empty() ? "" : " “" + names[node] + "”";
        nodes[node].written += counts[node] == 0 ? "" : "  +" + std::to_string(counts[node]);
    }

    for (Edge edge : graph.edges) {
        const bool isWhole = result.nodeOf[result.nodeShownAs[edge.parent]] == edge.parent &&
                             result.nodeOf[result.nodeShownAs[edge.child]] == edge.child;
        edge.parent = result.nodeShownAs[edge.parent];
        edge.child = result.nodeShownAs[edge.child];
        const auto index = static_cast<int>(result.edgeOf.size());
        if (edge.parent == edge.child && !isWhole) {
            result.edgeShownAs.push_back(none);
            continue;
        }
        result.edgeOf.push_back(static_cast<int>(result.edgeShownAs.size()));
        result.edgeShownAs.push_back(index);
        nodes[edge.parent].edges.push_back(index);
        if (!edge.reentrant)
            nodes[edge.child].parentEdge = index;
        result.graph.edges.push_back(std::move(edge));
    }
    return result;
}

} // namespace amrlens::amr
