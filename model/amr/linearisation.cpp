#include "model/amr/linearisation.h"

namespace amrlens::amr {
namespace {

class Lineariser {
public:
    Lineariser(const Graph& graph, bool keepsWiki)
        : m_graph(graph), m_keepsWiki(keepsWiki), m_pointers(graph.size(), none) {}

    std::vector<Symbol> run() {
        // Nodes continued elsewhere can make the tree deeper than the text is nested, so no recursion here.
        std::vector<std::pair<int, std::size_t>> path{{0, 0}};
        open(0);
        while (!path.empty()) {
            auto& [node, next] = path.back();
            if (next == m_graph.nodes[node].edges.size()) {
                m_symbols.push_back({Symbol::Kind::Bracket, ")", none});
                path.pop_back();
                continue;
            }
            const Edge& edge = m_graph.edges[m_graph.nodes[node].edges[next++]];
            if (!m_keepsWiki && m_graph.isWikiLink(edge.child))
                continue;
            m_symbols.push_back({Symbol::Kind::Role, edge.role, none});
            if (m_graph.nodes[edge.child].isConstant()) {
                m_symbols.push_back({Symbol::Kind::Constant, m_graph.nodes[edge.child].label, edge.child});
            } else if (edge.reentrant) {
                addPointer(edge.child);
            } else {
                open(edge.child);
                path.emplace_back(edge.child, 0);
            }
        }
        return std::move(m_symbols);
    }

private:
    void open(int node) {
        m_symbols.push_back({Symbol::Kind::Bracket, "(", none});
        addPointer(node);
        m_symbols.push_back({Symbol::Kind::Concept, m_graph.nodes[node].label, node});
    }

    void addPointer(int node) {
        if (m_pointers[node] == none)
            m_pointers[node] = m_nextPointer++;
        m_symbols.push_back({Symbol::Kind::Pointer, pointerName(m_pointers[node]), node});
    }

    const Graph& m_graph;
    bool m_keepsWiki;
    std::vector<int> m_pointers;
    int m_nextPointer = 0;
    std::vector<Symbol> m_symbols;
};

} // namespace

std::vector<Symbol> linearise(const Graph& graph, bool keepsWiki) {
    return graph.empty() ? std::vector<Symbol>() : Lineariser(graph, keepsWiki).run();
}

std::string pointerName(int number) {
    return "<P" + std::to_string(number) + '>';
}

} // namespace amrlens::amr
