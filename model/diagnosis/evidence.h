#pragma once

#include "model/diagnosis/roles.h"

#include <cmath>

namespace amrlens::diagnosis {

/// The role reader's answer about RoleClaims::words.
struct RoleReading {
    std::span<const std::string> roles; ///< sorted; class 0 is "no edge", and class i + 1 is roles[i]
    std::vector<float> probabilities;   ///< a row of classes for each pair: (0, 1), (0, 2), (1, 2), (0, 3), ...

    std::span<const float> between(int first, int second) const {
        const std::size_t pair = (static_cast<std::size_t>(second) * (second - 1) / 2) + first;
        return std::span(probabilities).subspan(pair * (roles.size() + 1), roles.size() + 1);
    }
};

/// A sentence aligned with a graph: what the detectors judge. The graph and lexicon must outlive it.
struct Evidence {
    /// `heat` is over splitWords(sentence), or empty.
    Evidence(const amr::Graph& graph, std::string sentence, Heat heat, const text::Lexicon& lexicon);

    /// Takes the role reader's answer about `claims`, and drops the links by attention that it does not bear out: a
    /// model attends to a node that it has yet to say even while it reads words that belong elsewhere.
    void addReading(RoleReading answer);

    /// The node's main link, or null.
    const Link* linkOf(int node) const { return mainLink[node] == amr::none ? nullptr : &links[mainLink[node]]; }
    text::Span spanOf(text::Span range) const { return {words[range.begin].span.begin, words[range.end - 1].span.end}; }
    std::string quote(text::Span range) const { return std::string(spanOf(range).of(sentence)); }
    bool isContentWord(int word) const {
        return !words[word].isPunctuation() && !lexicon->isFunctionWord(words[word].form);
    }

    const amr::Graph* graph;
    const text::Lexicon* lexicon;
    std::string sentence;
    std::vector<text::Word> words;
    Heat heat;
    std::vector<Match> matches;
    std::vector<Link> links;
    std::vector<int> mainLink;  ///< per node, an index into `links` or amr::none
    std::vector<bool> isLinked; ///< per word
    RoleClaims claims;
    RoleReading reading;         ///< without it no role is judged
    std::vector<bool> isRefuted; ///< per node: its link by attention was dropped

private:
    void indexLinks();
};

/// Detectors add up log-odds.
inline float confidenceOf(double logOdds) {
    return static_cast<float>(1 / (1 + std::exp(-logOdds)));
}

} // namespace amrlens::diagnosis
