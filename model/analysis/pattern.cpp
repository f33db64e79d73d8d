#include "model/analysis/pattern.h"

#include "model/amr/reader.h"

#include <format>

namespace amrlens::analysis {
namespace {

constexpr int maxSteps = 200'000;

bool fitsWhole(std::string_view wanted, std::string_view label) {
    const std::size_t first = wanted.find('*');
    if (first == std::string_view::npos)
        return wanted == label;
    const std::string_view ending = wanted.substr(wanted.rfind('*') + 1);
    if (label.size() < first + ending.size() || !label.starts_with(wanted.substr(0, first)) || !label.ends_with(ending))
        return false;
    label.remove_suffix(ending.size());
    std::size_t position = first;
    for (std::size_t star = first, next = 0; (next = wanted.find('*', star + 1)) != std::string_view::npos;
         star = next) {
        position = label.find(wanted.substr(star + 1, next - star - 1), position);
        if (position == std::string_view::npos)
            return false;
        position += next - star - 1;
    }
    return true;
}

amr::Graph parsed(std::string_view penman) {
    amr::Entry entry = amr::readEntry(penman, {});
    if (entry.error)
        throw std::runtime_error("the pattern cannot be read: " + entry.error->message);
    if (entry.graph.empty() || entry.graph.size() > Pattern::maxNodes)
        throw std::runtime_error(std::format("a pattern has 1 to {} nodes", Pattern::maxNodes));
    if (std::ranges::any_of(entry.graph.nodes, [](const amr::Node& node) { return node.written.empty(); }))
        throw std::runtime_error("each node of a pattern needs a variable and a concept, as in (x / *)");
    return std::move(entry.graph);
}

} // namespace

bool fits(std::string_view wanted, std::string_view label) {
    return fitsWhole(wanted, label) || fitsWhole(wanted, amr::withoutSense(label));
}

Pattern::Pattern(std::string_view penman) : m_outline(parsed(penman)) {}

bool Pattern::occursIn(const Outline& graph) const {
    std::vector<int> placed;
    int steps = 0;
    return extend(graph, placed, steps);
}

bool Pattern::extend(const Outline& graph, std::vector<int>& placed, int& steps) const {
    const auto next = static_cast<int>(placed.size());
    if (next == std::ssize(m_outline.nodes))
        return true;
    if (++steps > maxSteps)
        throw std::runtime_error("the pattern has too many wildcards to search for; name some of its concepts");
    const auto isThere = [&](const Outline::Edge& wanted) {
        return std::max(wanted.source, wanted.target) != next ||
               std::ranges::any_of(graph.edges, [&](const Outline::Edge& edge) {
                   return edge.source == placed[wanted.source] && edge.target == placed[wanted.target] &&
                          fitsWhole(m_outline[wanted.relation], graph[edge.relation]);
               });
    };
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        if (!fits(m_outline[m_outline.nodes[next].label], graph[graph.nodes[node].label]) ||
            std::ranges::count(placed, node) > 0)
            continue;
        placed.push_back(node);
        if (std::ranges::all_of(m_outline.edges, isThere) && extend(graph, placed, steps))
            return true;
        placed.pop_back();
    }
    return false;
}

} // namespace amrlens::analysis
