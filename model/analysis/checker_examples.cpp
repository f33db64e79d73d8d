#include "model/analysis/checker_examples.h"

#include "model/analysis/checker_input.h"
#include "model/analysis/training_examples.h"
#include "model/hub/parallel.h"

namespace amrlens::analysis {
namespace {

using diagnosis::Evidence;

/// Sentences read at once.
constexpr std::size_t chunk = 64;
/// An edited sentence has to be read anew, so it serves this many examples, and two in three keep the sentence.
constexpr int usesOfEditedSentence = 3;
constexpr int editedOneIn = 3;

/// An edit may miss: a grafted node can find a word, and a new concept can be a synonym of the old. Then nothing is
/// known of the nodes and words involved.
void withdrawMisses(const Evidence& evidence, Faults& faults) {
    const std::vector<Fault> nodes = faults.nodes;
    for (const diagnosis::Link& link : evidence.links) {
        const bool isSure = link.kind >= diagnosis::MatchKind::Derived ||
                            evidence.words[link.words.begin].isPunctuation() ||
                            faults.words[link.words.begin] == Fault::Substituted;
        if (link.basis != diagnosis::Link::Basis::Own || !isSure)
            continue;
        if (nodes[link.node] >= Fault::Wrong) {
            faults.nodes[link.node] = Fault::Unknown;
            for (int other = 0; other < evidence.graph.size(); ++other) {
                if (evidence.graph.nodes[other].label == evidence.graph.nodes[link.node].label)
                    faults.nodes[other] = Fault::Unknown;
            }
        }
        if (Fault& fault = faults.words[link.words.begin];
            fault >= Fault::Wrong && evidence.wordReadings[link.words.begin].echo == 0)
            fault = Fault::Unknown;
    }
}

std::vector<std::int8_t> answersOf(const Evidence& evidence, const Faults& faults) {
    using neural::Facts;
    const CheckerItems items(evidence.graph, static_cast<int>(evidence.words.size()));
    std::vector<std::int8_t> answers(static_cast<std::size_t>(items.count) * Facts::questions, -1);
    const auto answer = [&](int item, Facts::Question question, Fault fault) {
        if (item == amr::none || fault == Fault::Unknown)
            return;
        answers[(item * Facts::questions) + question] = fault == Fault::None ? 0 : 1;
        if (question == Facts::Fault && fault != Fault::None)
            answers[(item * Facts::questions) + Facts::Substituted] = fault == Fault::Substituted ? 1 : 0;
    };
    for (std::size_t node = 0; node < faults.nodes.size(); ++node) {
        answer(items.ofNode[node], Facts::Fault, faults.nodes[node]);
        answer(items.ofNode[node], Facts::Polarity, faults.polarities[node]);
    }
    for (std::size_t edge = 0; edge < faults.edges.size(); ++edge)
        answer(items.ofEdge[edge], Facts::Edge, faults.edges[edge]);
    for (int word = 0; word < std::ssize(faults.words); ++word)
        answer(items.ofWord(word), Facts::Fault, faults.words[word]);
    return answers;
}

Stock stockOf(std::span<const amr::Entry* const> entries, std::span<const std::vector<text::Word>> sentences,
              const text::Lexicon& lexicon) {
    std::vector<std::vector<bool>> said(entries.size());
    hub::inParallel(entries.size(), [&](std::size_t i) {
        const amr::Graph& graph = entries[i]->graph;
        said[i].resize(graph.size());
        for (const diagnosis::Link& link :
             diagnosis::align(graph, sentences[i], diagnosis::findMatches(graph, sentences[i], lexicon), lexicon))
            said[i][link.node] = said[i][link.node] || link.basis == diagnosis::Link::Basis::Own;
    });
    Stock stock;
    for (std::size_t i = 0; i < entries.size(); ++i)
        stock.add(entries[i]->graph, std::move(said[i]));
    return stock;
}

} // namespace

/// A sentence for an entry's graph, and the examples that are made from it.
struct CheckerExamples::Version {
    std::size_t entry = 0;
    FaultySentence sentence;
    std::span<neural::Example> examples;
};

std::vector<std::string> checkerRoles(std::span<const amr::Entry> entries, int minCount) {
    std::map<std::string, int> counts;
    for (const amr::Entry& entry : entries) {
        for (const amr::Edge& edge : entry.graph.edges) {
            const std::string role = diagnosis::relationOf(edge).role;
            counts[role + "-of"] = ++counts[role];
        }
    }
    return frequent(counts, minCount);
}

neural::Example CheckerExamples::exampleOf(const Evidence& evidence, const Faults& faults, const Stock& stock,
                                           Dice& dice) const {
    // A few outputs are wrong all over, and the checker must not take them for free paraphrase.
    const std::size_t most = (2 + (evidence.graph.nodes.size() / 6)) * (dice.chance(10) ? 3 : 1);
    FaultyGraph edited = editGraph(evidence, faults, stock, dice.chance(10) ? 0 : 1 + dice.below(most), dice);
    if (edited.graph.empty())
        edited = {evidence.graph, faults};
    const Evidence found(edited.graph, evidence.words, evidence.reading, m_lexicon);
    withdrawMisses(found, edited.faults);
    neural::Example example = checkerInput(found, m_bpe, m_roles);
    example.facts.answers = answersOf(found, edited.faults);
    return example;
}

std::vector<std::vector<neural::Example>> CheckerExamples::make(std::span<const amr::Entry* const> entries,
                                                                std::span<const int> counts,
                                                                const std::stop_token& stop) const {
    std::vector<std::vector<text::Word>> sentences;
    std::vector<std::vector<neural::Example>> examples;
    std::vector<Version> originals;
    examples.reserve(entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const std::vector<text::Word>& words = sentences.emplace_back(text::splitWords(targetSentence(*entries[i])));
        if (!examples.emplace_back(counts[i]).empty())
            originals.push_back({i, {words, Faults(entries[i]->graph, words.size())}, examples.back()});
    }
    const Stock stock = stockOf(entries, sentences, m_lexicon);

    std::vector<std::vector<Version>> spinOffs(entries.size());
    const auto fill = [&](std::span<Version> versions, bool editsSentences) {
        for (std::size_t first = 0; first < versions.size(); first += chunk) {
            const std::span<Version> some = versions.subspan(first, std::min(chunk, versions.size() - first));
            std::vector<const std::vector<text::Word>*> words;
            for (const Version& version : some)
                words.push_back(&version.sentence.words);
            const std::vector<diagnosis::RoleReading> readings = m_reader.read(words, stop);
            hub::inParallel(some.size(), [&](std::size_t i) {
                std::span<neural::Example> left = some[i].examples;
                const std::size_t entry = some[i].entry;
                Dice dice{m_seed, entries.size(), entry, static_cast<std::size_t>(left.data() - examples[entry].data()),
                          left.size()};
                const Evidence evidence(entries[entry]->graph, some[i].sentence.words, readings[i], m_lexicon);
                const int period = usesOfEditedSentence * editedOneIn;
                for (int edits = editsSentences ? (static_cast<int>(left.size()) + dice.below(period)) / period : 0;
                     edits > 0 && !left.empty(); --edits) {
                    const std::size_t uses = std::min<std::size_t>(usesOfEditedSentence, left.size());
                    spinOffs[entry].push_back({entry, editSentence(evidence, dice), left.last(uses)});
                    left = left.first(left.size() - uses);
                }
                for (neural::Example& example : left)
                    example = exampleOf(evidence, some[i].sentence.faults, stock, dice);
            });
        }
    };
    fill(originals, true);
    std::vector<Version> edited;
    for (std::vector<Version>& versions : spinOffs)
        std::ranges::move(versions, std::back_inserter(edited));
    fill(edited, false);
    // Or else training would meet each entry's edited sentences last.
    Dice dice{m_seed};
    for (std::vector<neural::Example>& own : examples) {
        for (std::size_t i = own.size(); i > 1; --i)
            std::swap(own[i - 1], own[dice.below(i)]);
    }
    return examples;
}

} // namespace amrlens::analysis
