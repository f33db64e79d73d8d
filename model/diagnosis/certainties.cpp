#include "model/diagnosis/certainties.h"

#include "model/text/numbers.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace amrlens::diagnosis {
namespace {

constexpr float likely = 3;
constexpr std::size_t sharedStart = 3;

void markWrong(Verdict::Score& score) {
    score = {std::max(score.fault, likely), std::max(score.substituted, likely)};
}

/// A value that no word gives, beside a spare word of its kind that stands in its place.
void raiseWrongValues(Verdict& verdict, const Evidence& evidence) {
    const amr::Graph& graph = evidence.graph;
    std::vector<int> numberEnd(evidence.words.size());
    for (const text::Number& number : text::findNumbers(evidence.words))
        numberEnd[number.words.begin] = std::max(numberEnd[number.words.begin], number.words.end);
    for (int node = 1; node < graph.size(); ++node) {
        const bool isName = graph.roleOf(graph.parentOf(node)) == ":name";
        if (!graph.nodes[node].isConstant() || evidence.mainLink[node] || !needsWord(graph, node, evidence.lexicon) ||
            (!isName && !text::parseNumeral(graph.nodes[node].label)))
            continue;
        for (int word = 0; word < std::ssize(evidence.words); ++word) {
            if (evidence.wordReadings[word].link || !evidence.isContentWord(word) ||
                !(isName ? isMisspelling(evidence, node, word)
                         : numberEnd[word] > 0 && evidence.fit(node, word) > 0.3F))
                continue;
            markWrong(verdict.nodes[node]);
            std::for_each(verdict.words.begin() + word, verdict.words.begin() + std::max(numberEnd[word], word + 1),
                          markWrong);
            break;
        }
    }
}

/// A statement's plain "not", when the graph has no polarity at all.
void raiseAddedNegations(Verdict& verdict, const Evidence& evidence) {
    const std::vector<text::Word>& words = evidence.words;
    if (words.empty() || words.back().form == "?" ||
        std::ranges::count(evidence.graph.edges, ":polarity", &amr::Edge::role) > 0)
        return;
    for (std::size_t word = 0; word < words.size(); ++word) {
        const bool limits =
            word + 1 < words.size() && (words[word + 1].form == "only" || words[word + 1].form == "just");
        if ((words[word].form == "not" || words[word].form == "n't") && !limits && !evidence.wordReadings[word].link)
            verdict.words[word].fault = std::max(verdict.words[word].fault, likely);
    }
}

} // namespace

bool isMisspelling(const Evidence& evidence, int node, int word) {
    const std::string key = text::spellingKey(evidence.graph.nodes[node].label);
    const std::string& said = evidence.words[word].key;
    return std::min(said.size(), key.size()) > sharedStart && said.starts_with(key.substr(0, sharedStart)) &&
           std::abs(std::ssize(said) - std::ssize(key)) <= 2;
}

Verdict withCertainties(Verdict verdict, const Evidence& evidence) {
    raiseWrongValues(verdict, evidence);
    raiseAddedNegations(verdict, evidence);
    return verdict;
}

} // namespace amrlens::diagnosis
