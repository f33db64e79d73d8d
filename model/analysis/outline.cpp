#include "model/analysis/outline.h"

#include "model/amr/anonymised.h"
#include "model/amr/reader.h"
#include "model/text/numbers.h"
#include "model/text/unicode.h"

#include <unordered_map>

namespace amrlens::analysis {
namespace {

std::uint8_t bit(Phenomenon phenomenon, bool isSet = true) {
    return isSet ? static_cast<std::uint8_t>(1U << static_cast<unsigned>(phenomenon)) : 0;
}

bool isConjunction(const amr::Node& node) {
    return !node.isConstant() && (node.label == "and" || node.label == "or");
}

std::uint8_t phenomenaOf(const amr::Graph& graph, int index) {
    const amr::Node& node = graph.nodes[index];
    const std::string_view role = graph.roleOf(index);
    const int polarity = graph.childOf(index, ":polarity");
    const bool isNamePart = role == ":name" || (index > 0 && graph.roleOf(graph.parentOf(index)) == ":name");
    const bool isDate =
        node.label == "date-entity" || (index > 0 && graph.nodes[graph.parentOf(index)].label == "date-entity");
    const bool isConjunct = role.starts_with(":op") && isConjunction(graph.nodes[graph.parentOf(index)]);
    const bool isNumber = node.isConstant() && !isDate && !isNamePart && text::parseNumeral(node.label).has_value();
    return bit(Phenomenon::Negation, graph.isNegation(index) || (polarity != amr::none && graph.isNegation(polarity))) |
           bit(Phenomenon::Name, isNamePart || graph.childOf(index, ":name") != amr::none) |
           bit(Phenomenon::Number, isNumber || node.label.ends_with("-quantity")) | bit(Phenomenon::Date, isDate) |
           bit(Phenomenon::Coordination, isConjunction(node) || isConjunct);
}

} // namespace

std::string searchable(std::string_view text) {
    std::string result(text);
    std::size_t size = 0;
    bool isAscii = true;
    bool isAfterSpace = false;
    for (const char c : text) {
        isAscii = isAscii && static_cast<unsigned char>(c) < 0x80;
        const bool isSpace = text::isAsciiSpace(c);
        result[size] = isSpace ? ' ' : c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        size += isSpace && isAfterSpace ? 0 : 1;
        isAfterSpace = isSpace;
    }
    result.resize(size);
    return isAscii ? result : text::lowerCase(result);
}

Outline::Outline(const amr::Graph& graph) : dependencyLength(amr::AnonymisedGraph(graph).maxDependencyLength()) {
    nodes.reserve(graph.nodes.size());
    edges.reserve(graph.edges.size());
    std::vector<int> depths(graph.size(), 1);
    for (int node = 0; node < graph.size(); ++node) {
        const int parent = graph.parentOf(node);
        nodes.push_back({spell(graph.nodes[node].label), spell(graph.roleOf(node)), phenomenaOf(graph, node)});
        depths[node] += node == 0 ? 0 : depths[parent];
        if (!graph.isWikiLink(node)) {
            ++size;
            depth = std::max(depth, depths[node]);
        }
    }
    for (const amr::Edge& edge : graph.edges) {
        const bool isSpelled = !edge.reentrant && !edge.inverted;
        edges.push_back({edge.source(), edge.target(), isSpelled ? nodes[edge.child].role : spell(edge.relation)});
        reentrancies += edge.reentrant ? 1 : 0;
        nodes[edge.child].phenomena |= bit(Phenomenon::Reentrancy, edge.reentrant);
    }
    m_spellings.shrink_to_fit();
}

Outline::Outline(const session::EntrySummary& entry)
    : Outline(entry, amr::readEntry(entry.record.text, entry.record.name).graph) {}

Outline::Outline(const session::EntrySummary& entry, const amr::Graph& graph) : Outline(graph) {
    std::unordered_map<std::size_t, int> nodeAt;
    for (int node = 0; node < graph.size(); ++node)
        nodeAt.emplace(session::FindingSummary::keyOf(graph.nodes[node].address), node);
    for (const session::OutputSummary& output : entry.outputs) {
        for (const session::FindingSummary& finding : output.findings) {
            const auto found = nodeAt.find(finding.node);
            places.push_back(found == nodeAt.end() ? amr::none : found->second);
        }
    }
    places.shrink_to_fit();
    words = searchable(entry.record.name) + '\n' + searchable(entry.record.text);
    words.shrink_to_fit();
}

text::Span Outline::spell(std::string_view text) {
    const std::size_t begin = m_spellings.size();
    m_spellings += searchable(text);
    return text::Span::between(begin, m_spellings.size());
}

bool Outline::has(Phenomenon phenomenon) const {
    return std::ranges::any_of(nodes, [&](const Node& node) { return node.has(phenomenon); });
}

} // namespace amrlens::analysis
