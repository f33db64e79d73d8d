#include "model/amr/draft.h"

#include <algorithm>

namespace amrlens::amr {
namespace {

constexpr std::size_t indentWidth = 4;
constexpr std::size_t maxIndents = 40;

} // namespace

Draft::Draft(const Graph& graph) {
    for (const Node& node : graph.nodes) {
        nodes.push_back({node.variable, node.written});
        m_names.insert(node.isConstant() ? node.written : node.variable);
    }
    for (const Edge& edge : graph.edges)
        edges.push_back({edge.parent, edge.child, edge.role, edge.reentrant});
}

int Draft::addNode(std::string written, bool isConstant) {
    std::string variable;
    for (std::size_t number = nodes.size(); !isConstant && (variable.empty() || !m_names.insert(variable).second);)
        variable = 'x' + std::to_string(++number);
    nodes.push_back({std::move(variable), std::move(written)});
    return static_cast<int>(nodes.size()) - 1;
}

int Draft::addEdge(int parent, std::string role, int child, bool reentrant) {
    edges.push_back({parent, child, std::move(role), reentrant});
    return static_cast<int>(edges.size()) - 1;
}

Draft::Written Draft::write() const {
    std::vector<std::vector<int>> edgesOf(nodes.size());
    for (int edge = 0; edge < std::ssize(edges); ++edge) {
        if (edges[edge].parent != none)
            edgesOf[edges[edge].parent].push_back(edge);
    }
    std::vector<int> definingEdge(nodes.size(), none);
    const auto isPlaced = [&](int node) { return node == top || definingEdge[node] != none; };
    const auto placeBranchOf = [&](int root) {
        for (std::vector<int> open{root}; !open.empty();) {
            const int node = open.back();
            open.pop_back();
            for (const int edge : edgesOf[node]) {
                if (const int child = edges[edge].child; !edges[edge].reentrant && !isPlaced(child)) {
                    definingEdge[child] = edge;
                    open.push_back(child);
                }
            }
        }
    };
    placeBranchOf(top);

    Written result;
    std::vector<std::pair<int, std::size_t>> path;
    const auto define = [&](int node) {
        const auto& [variable, written] = nodes[node];
        result.nodes.push_back(node);
        result.text += variable.empty() ? written : '(' + variable + (written.empty() ? "" : " / " + written);
        if (!variable.empty())
            path.emplace_back(node, 0);
    };
    for (define(top); !path.empty();) {
        auto& [node, next] = path.back();
        if (next == edgesOf[node].size()) {
            result.text += ')';
            path.pop_back();
            continue;
        }
        const int edge = edgesOf[node][next++];
        const int child = edges[edge].child;
        result.edges.push_back(edge);
        result.text +=
            '\n' + std::string(indentWidth * std::min(path.size(), maxIndents), ' ') + edges[edge].role + ' ';
        if (!isPlaced(child)) {
            definingEdge[child] = edge;
            placeBranchOf(child);
        }
        if (definingEdge[child] == edge || nodes[child].variable.empty())
            define(child);
        else
            result.text += nodes[child].variable;
    }
    return result;
}

} // namespace amrlens::amr
