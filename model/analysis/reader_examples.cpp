#include "model/analysis/reader_examples.h"

#include "model/analysis/sentence_reader.h"
#include "model/analysis/training_examples.h"
#include "model/diagnosis/alignment.h"
#include "model/text/pronouns.h"

#include <algorithm>
#include <limits>

namespace amrlens::analysis {
namespace {

/// The role from the earlier word to the later; empty for a pair in doubt. A pair that is not here has no edge.
using PairLabels = std::map<std::pair<int, int>, std::string>;

/// How unlikely it is that `word` fills a role of `head`: by distance, and by the side that its case belongs on.
int strain(const std::vector<text::Word>& words, int head, int word) {
    const int distance = std::abs(head - word);
    const std::optional<text::Pronoun> pronoun = text::pronounOf(words[word].form);
    if (!pronoun || words[word].form == "you" || words[word].form == "it" || words[word].form == "her")
        return distance * (word < head ? 2 : 3);
    using Case = text::Pronoun::Case;
    if (pronoun->grammaticalCase == Case::Possessive)
        return distance * (word < head && distance < 4 ? 2 : 12);
    return distance * ((pronoun->grammaticalCase == Case::Subject) == (word < head) ? 2 : 8);
}

PairLabels labelPairs(const amr::Graph& graph, const std::vector<text::Word>& words, const text::Lexicon& lexicon) {
    const std::vector<diagnosis::Link> links =
        diagnosis::align(graph, words, diagnosis::findMatches(graph, words, lexicon), lexicon);
    const std::vector<std::vector<int>> mentions = diagnosis::mentionsOf(graph, links);
    std::vector<bool> isLinked(words.size());
    for (const diagnosis::Link& link : links)
        std::fill(isLinked.begin() + link.words.begin, isLinked.begin() + link.words.end, true);

    PairLabels labels;
    const auto doubt = [&](int first, int second) { labels.emplace(std::minmax(first, second), ""); };
    for (const amr::Edge& edge : graph.edges) {
        const diagnosis::Relation relation = diagnosis::relationOf(edge);
        std::pair<int, int> best;
        int least = std::numeric_limits<int>::max();
        for (const int source : mentions[relation.source]) {
            for (const int target : mentions[relation.target]) {
                doubt(source, target);
                if (const int cost = strain(words, source, target); cost < least)
                    std::tie(least, best) = std::pair(cost, std::pair(source, target));
            }
        }
        if (std::string& label = labels[std::minmax(best.first, best.second)]; label.empty())
            label = best.first < best.second ? relation.role : relation.role + "-of";

        // A spare word may be a paraphrase of the edge's other end, or a pronoun for it.
        for (const auto& [end, other] : {std::pair(edge.parent, edge.child), {edge.child, edge.parent}}) {
            const bool isUnsaid = mentions[other].empty() && diagnosis::needsWord(graph, other, lexicon);
            for (int word = 0; word < std::ssize(words); ++word) {
                const bool mayRefer = other == relation.target && text::pronounOf(words[word].form);
                if (!isLinked[word] && (mayRefer || (isUnsaid && !words[word].isPunctuation())))
                    std::ranges::for_each(mentions[end], [&](int mention) { doubt(mention, word); });
            }
        }
    }
    std::erase_if(labels, [](const auto& label) { return label.first.first == label.first.second; });
    return labels;
}

} // namespace

std::vector<neural::Example> readerExamples(std::span<const amr::Entry> entries, const text::Bpe& bpe,
                                            const text::Lexicon& lexicon, int minCount,
                                            std::vector<std::string>& roles) {
    std::vector<neural::Example> examples;
    std::vector<PairLabels> labels;
    std::map<std::string, int> counts;
    for (const amr::Entry& entry : entries) {
        const std::vector<text::Word> words = text::splitWords(targetSentence(entry));
        examples.push_back(readerInput(words, bpe));
        labels.push_back(labelPairs(entry.graph, words, lexicon));
        for (const auto& [pair, role] : labels.back())
            counts[role] += role.empty() ? 0 : 1;
    }
    if (roles.empty())
        roles = frequent(counts, std::max(minCount, 1));
    for (std::size_t i = 0; i < examples.size(); ++i) {
        for (int second = 0; second < std::ssize(examples[i].anchors); ++second) {
            for (int first = 0; first < second; ++first) {
                const auto found = labels[i].find({first, second});
                const int label = found == labels[i].end() ? 0 : diagnosis::classOf(roles, found->second);
                if (found == labels[i].end() || label > 0)
                    examples[i].relations.push_back({first, second, label});
            }
        }
    }
    return examples;
}

} // namespace amrlens::analysis
