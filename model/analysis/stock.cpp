#include "model/analysis/faults.h"
#include "model/text/numbers.h"
#include "model/text/pronouns.h"

namespace amrlens::analysis {
namespace {

constexpr std::size_t maxBranch = 7;
/// A shelf with fewer places than this would keep giving the same ones.
constexpr std::size_t minShelf = 4;

std::string contextOf(const amr::Graph& graph, int node) {
    return (node == 0 ? "" : graph.nodes[graph.parentOf(node)].label) + std::string(graph.roleOf(node)) +
           sortOf(graph, node);
}

std::string slotOf(const amr::Graph& graph, int node) {
    return std::string(graph.roleOf(node)) + sortOf(graph, node);
}

} // namespace

std::string sortOf(const amr::Graph& graph, int node) {
    const amr::Node& item = graph.nodes[node];
    if (item.isConstant()) {
        if (node > 0 && graph.roleOf(graph.parentOf(node)) == ":name")
            return "name";
        return text::parseNumeral(item.label) ? "number" : "constant";
    }
    if (text::pronounOf(item.label))
        return "pronoun";
    if (graph.childOf(node, ":name") != amr::none)
        return "noun";
    if (item.label.ends_with("-91") || item.label.ends_with("-entity") || item.label.ends_with("-quantity") ||
        item.label.starts_with("amr-") || item.label == "multi-sentence" || graph.childOf(node, ":op1") != amr::none ||
        graph.childOf(node, ":op2") != amr::none)
        return item.label;
    return amr::withoutSense(item.label).size() < item.label.size() ? "frame" : "noun";
}

std::vector<int> branchOf(const amr::Graph& graph, int node) {
    std::vector<int> nodes{node};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        for (const int edge : graph.nodes[nodes[i]].edges) {
            if (!graph.edges[edge].reentrant)
                nodes.push_back(graph.edges[edge].child);
        }
    }
    return nodes;
}

void Stock::add(const amr::Graph& graph, std::vector<bool> said) {
    const std::vector<bool>& isSaid = m_said.emplace_back(std::move(said));
    for (int node = 0; node < graph.size(); ++node) {
        const Place place{&graph, node, &isSaid};
        const std::string sort = sortOf(graph, node);
        if (isSaid[node]) {
            for (const std::string& key : {contextOf(graph, node), slotOf(graph, node)})
                m_standIns[key].push_back(place);
        }
        if (node == 0 || sort == "constant" || sort == "name" || graph.roleOf(node) == ":name")
            continue;
        const int parent = graph.parentOf(node);
        const std::vector<int> branch = branchOf(graph, node);
        if (branch.size() <= maxBranch && std::ranges::any_of(branch, [&](int member) { return isSaid[member]; })) {
            for (const std::string& key : {graph.nodes[parent].label, ' ' + sortOf(graph, parent)})
                m_branches[key].push_back(place);
        }
        const bool isHead =
            graph.roleOf(node) == ":ARG1" || graph.roleOf(node) == ":mod" || graph.roleOf(node) == ":op1";
        if (isSaid[parent] && isHead && graph.childOf(parent, ":op2") == amr::none && graph.roleOf(parent) != ":name") {
            for (const std::string& key :
                 {slotOf(graph, parent) + sort, std::string(graph.roleOf(parent)) + ' ' + sort})
                m_wrapped[key].push_back(place);
        }
    }
}

Stock::Place Stock::draw(const Shelves& shelves, const std::string& close, const std::string& broad, Dice& dice) {
    auto shelf = shelves.find(close);
    if (shelf == shelves.end() || shelf->second.size() < minShelf || dice.chance(25))
        shelf = shelves.find(broad);
    return shelf == shelves.end() ? Place() : dice.among(shelf->second);
}

Stock::Place Stock::branchFor(const amr::Graph& graph, int node, Dice& dice) const {
    return draw(m_branches, graph.nodes[node].label, ' ' + sortOf(graph, node), dice);
}

Stock::Place Stock::standInFor(const amr::Graph& graph, int node, Dice& dice) const {
    // A pronoun where the graph has a noun is a common mistake.
    if (const std::string noun = std::string(graph.roleOf(node)) + "noun";
        sortOf(graph, node) == "pronoun" && dice.chance(25))
        return draw(m_standIns, noun, noun, dice);
    return draw(m_standIns, contextOf(graph, node), slotOf(graph, node), dice);
}

Stock::Place Stock::wrappedLike(const amr::Graph& graph, int node, Dice& dice) const {
    const std::string sort = sortOf(graph, node);
    return draw(m_wrapped, slotOf(graph, node) + sort, std::string(graph.roleOf(node)) + ' ' + sort, dice);
}

} // namespace amrlens::analysis
