#include "model/diagnosis/word_verdict.h"

namespace amrlens::diagnosis {
namespace {

constexpr float ruledOut = 2 * negligibleLogOdds;
constexpr float doubtful = -1;
constexpr float probable = 1;
/// The share of a word's attention from which it stands in a node's place.
constexpr float replacing = 0.3F;

} // namespace

Verdict verdictFromWords(const Evidence& evidence, const Heat& heat) {
    const amr::Graph& graph = evidence.graph;
    Verdict verdict{.nodes = {graph.nodes.size(), {ruledOut, ruledOut}},
                    .polarities = std::vector(graph.nodes.size(), ruledOut),
                    .edges = std::vector(graph.edges.size(), ruledOut),
                    .words = {evidence.words.size(), {ruledOut, ruledOut}},
                    .isCheckers = false};
    std::vector<int> spare;
    for (int word = 0; word < std::ssize(evidence.words); ++word) {
        const WordReading& reading = evidence.wordReadings[word];
        if (!evidence.isContentWord(word) || (reading.link && reading.link->basis != Link::Basis::Further))
            continue;
        const bool isLight = std::ranges::any_of(evidence.lexicon.stems(evidence.words[word].form),
                                                 [&](const auto& stem) { return evidence.lexicon.isLightWord(stem); });
        verdict.words[word].fault = reading.echo > 1 || (!reading.link && !isLight) ? probable : doubtful;
        if (!reading.resembles)
            spare.push_back(word);
    }
    for (int node = 0; node < graph.size(); ++node) {
        if (evidence.mainLink[node] || !needsWord(graph, node, evidence.lexicon))
            continue;
        if (graph.isNegation(node)) {
            verdict.polarities[graph.parentOf(node)] = probable;
            continue;
        }
        // Grammar often leaves a pronoun or a preposition unsaid.
        const bool isGrammar = evidence.lexicon.isFunctionWord(std::string(amr::withoutSense(graph.nodes[node].label)));
        verdict.nodes[node].fault = isGrammar ? doubtful : probable;
        for (const int word : spare) {
            if (!heat.empty() && heat.at(node, word) >= replacing)
                verdict.nodes[node].substituted = verdict.words[word].substituted = probable;
        }
    }
    return verdict;
}

} // namespace amrlens::diagnosis
