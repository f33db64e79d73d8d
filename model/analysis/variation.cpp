#include "model/analysis/variation.h"

#include "model/analysis/training_plan.h"
#include "model/text/words.h"

#include <algorithm>

namespace amrlens::analysis {
namespace {

amr::Graph graphOf(const amr::Draft& draft) {
    return amr::readEntry(draft.write().text, "").graph;
}

/// The words of a :name node; empty for any other node, and unless they are plain strings.
std::vector<std::string> nameAt(const amr::Graph& graph, int node) {
    std::vector<std::string> words;
    if (graph.roleOf(node) != ":name")
        return {};
    for (const int edge : graph.nodes[node].edges) {
        const amr::Node& child = graph.nodes[graph.edges[edge].child];
        if (graph.edges[edge].role != ":op" + std::to_string(words.size() + 1) ||
            child.written != '"' + child.label + '"')
            return {};
        words.push_back(child.label);
    }
    return words;
}

std::string joined(const std::vector<std::string>& words) {
    std::string result;
    for (const std::string& word : words)
        result += (result.empty() ? "" : " ") + word;
    return result;
}

bool replaceOnlyMention(std::string& sentence, const std::string& old, const std::string& fresh) {
    const std::size_t at = sentence.find(old);
    if (at == std::string::npos || sentence.find(old, at + 1) != std::string::npos)
        return false;
    const std::vector<text::Word> words = text::splitWords(sentence);
    const text::Span span = text::Span::between(at, at + old.size());
    if (std::ranges::none_of(words, [&](const text::Word& word) { return word.span.begin == span.begin; }) ||
        std::ranges::none_of(words, [&](const text::Word& word) { return word.span.end == span.end; }))
        return false;
    sentence.replace(at, old.size(), fresh);
    return true;
}

/// A number that could stand where the node's does; empty unless it is a whole number that needs no grammar of its own.
std::string otherNumber(const amr::Graph& graph, int node, std::mt19937& random) {
    std::string digits = graph.nodes[node].written;
    const std::string_view role = graph.roleOf(node);
    if (digits.size() < 2 || digits.find_first_not_of("0123456789") != std::string::npos ||
        (role != ":quant" && role != ":value" && role != ":year" && role != ":day"))
        return {};
    if (role == ":day")
        return std::to_string(10 + (random() % 19));
    // A year keeps its century, and any number its length.
    for (std::size_t i = role == ":year" ? 2 : 0; i < digits.size(); ++i)
        digits[i] = static_cast<char>(i == 0 ? '1' + (random() % 9) : '0' + (random() % 10));
    return digits;
}

} // namespace

amr::Graph withBranchesShuffled(const amr::Graph& graph, std::mt19937& random) {
    amr::Draft draft(graph);
    const std::vector<amr::Draft::Branch> written = draft.edges;
    for (const amr::Node& node : graph.nodes) {
        std::vector<int> places = node.edges;
        std::erase_if(places, [&](int edge) {
            return written[edge].role.starts_with(":op") || written[edge].role.starts_with(":snt");
        });
        std::vector<int> order = places;
        shuffle(order, random);
        for (std::size_t i = 0; i < places.size(); ++i)
            draft.edges[places[i]] = written[order[i]];
    }
    return graphOf(draft);
}

Renamer::Renamer(std::span<const amr::Entry> entries) {
    for (const amr::Entry& entry : entries) {
        for (int node = 0; node < entry.graph.size(); ++node) {
            if (std::vector<std::string> words = nameAt(entry.graph, node); !words.empty())
                m_names[entry.graph.nodes[entry.graph.parentOf(node)].label].push_back(std::move(words));
        }
    }
    // Rare names are as likely to be drawn as common ones.
    for (auto& [kind, names] : m_names) {
        std::ranges::sort(names);
        names.erase(std::ranges::unique(names).begin(), names.end());
    }
}

void Renamer::rename(amr::Graph& graph, std::string& sentence, std::mt19937& random) const {
    amr::Draft draft(graph);
    const auto isAlone = [&](const std::string& label) {
        return std::ranges::count(graph.nodes, label, &amr::Node::label) == 1;
    };
    for (int node = 1; node < graph.size(); ++node) {
        const std::string number = otherNumber(graph, node, random);
        if (!number.empty() && isAlone(graph.nodes[node].label) &&
            replaceOnlyMention(sentence, graph.nodes[node].label, number))
            draft.nodes[node].written = number;

        const std::vector<std::string> name = nameAt(graph, node);
        const auto kind = m_names.find(graph.nodes[graph.parentOf(node)].label);
        if (name.empty() || kind == m_names.end() || !std::ranges::all_of(name, isAlone))
            continue;
        const std::vector<std::string>& other = kind->second[random() % kind->second.size()];
        if (!replaceOnlyMention(sentence, joined(name), joined(other)))
            continue;
        for (const int edge : graph.nodes[node].edges)
            draft.edges[edge].parent = amr::none;
        for (std::size_t i = 0; i < other.size(); ++i)
            draft.addEdge(node, ":op" + std::to_string(i + 1), draft.addNode('"' + other[i] + '"', true));
        if (const int link = graph.childOf(graph.parentOf(node), ":wiki"); link != amr::none)
            draft.nodes[link].written = "-";
    }
    graph = graphOf(draft);
}

} // namespace amrlens::analysis
