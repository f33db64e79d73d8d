#include "model/analysis/training_examples.h"

#include "model/diagnosis/matching.h"
#include "model/diagnosis/roles.h"
#include "model/text/detokenise.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <random>
#include <set>

namespace amrlens::analysis {
namespace {

void addReconstruction(neural::Example& example, const amr::Graph& graph, const neural::GraphInput& input,
                       const std::vector<std::string>& roles) {
    std::vector<int> nodes;
    std::vector<int> anchorOf(graph.size(), amr::none);
    for (int node = 0; node < graph.size(); ++node) {
        if (input.pointerToken[node] != amr::none) {
            anchorOf[node] = static_cast<int>(nodes.size());
            nodes.push_back(node);
            example.anchors.push_back(input.pointerToken[node]);
        }
    }
    for (const amr::Edge& edge : graph.edges) {
        const int label = diagnosis::classOf(roles, edge.relation);
        if (label > 0 && !edge.duplicate && anchorOf[edge.child] != amr::none)
            example.relations.push_back({anchorOf[edge.source()], anchorOf[edge.target()], label});
    }
    std::vector<neural::LabelledPair> apart;
    for (const int from : nodes) {
        const std::vector<int> distances = amr::distancesFrom(graph, from);
        for (const int to : nodes) {
            example.distances.push_back({anchorOf[from], anchorOf[to], std::min(distances[to], neural::maxDistance)});
            if (distances[to] > 1)
                apart.push_back({anchorOf[from], anchorOf[to], 0});
        }
    }
    std::seed_seq seed(input.ids.begin(), input.ids.end());
    std::mt19937 random(seed);
    for (std::size_t i = 0; i < nodes.size() && !apart.empty(); ++i)
        example.relations.push_back(apart[random() % apart.size()]);
}

/// Words that never stand for a node unless they match one. Their attention is led away from the nodes, so that
/// a node's heat comes from the words that express it.
bool isGrammar(const text::Word& word) {
    static const std::set<std::string_view> grammar{"a",    "an",  "the", "be",   "am",  "is",    "are", "was", "were",
                                                    "been", "'s",  "'re", "'m",   "has", "have",  "had", "'ve", "do",
                                                    "does", "did", "to",  "will", "of",  "would", "in",  "on",  "by"};
    return word.isPunctuation() || grammar.contains(word.form);
}

void addGuides(neural::Example& example, const amr::Graph& graph, const neural::GraphInput& input,
               const text::Subwords& sentence, int outputOffset, const text::Lexicon& lexicon) {
    const std::vector<text::Word> words = text::splitWords(sentence.text);
    std::vector<std::set<int>> nodesOfWord(words.size());
    for (const diagnosis::Match& match : diagnosis::strongestMatches(diagnosis::findMatches(graph, words, lexicon))) {
        for (int word = match.words.begin; word < match.words.end; ++word)
            nodesOfWord[word].insert(match.node);
    }
    const std::vector<text::Span> tokens = text::tokensOfEachWord(sentence.spans, words);
    std::map<int, std::vector<int>> wanted;
    for (std::size_t word = 0; word < words.size(); ++word) {
        if (nodesOfWord[word].empty() && !isGrammar(words[word]))
            continue;
        std::vector<int> columns;
        for (int column = 0; column < std::ssize(input.ids); ++column) {
            const int node = input.nodeOfToken[column];
            if (nodesOfWord[word].empty() ? node == amr::none
                                          : input.spellsLabel[column] && nodesOfWord[word].contains(node))
                columns.push_back(column);
        }
        for (int token = tokens[word].begin; token < tokens[word].end && !columns.empty(); ++token)
            wanted.emplace(token + outputOffset, columns);
    }
    for (auto& [token, columns] : wanted)
        example.guides.push_back({token, std::move(columns)});
}

} // namespace

std::string targetSentence(const amr::Entry& entry) {
    std::string sentence = text::withApostrophes(text::detokenise(entry.sentence));
    std::map<std::string, std::string> spellings{{"i", "I"}};
    bool isQuestion = false;
    for (int node = 0; node < entry.graph.size(); ++node) {
        const std::string& label = entry.graph.nodes[node].label;
        if (node > 0 && entry.graph.roleOf(entry.graph.parentOf(node)) == ":name")
            spellings.emplace(text::lowerCase(label), label);
        isQuestion = isQuestion || label == "amr-unknown";
    }
    const std::vector<text::Word> words = text::splitWords(sentence);
    if (words.empty())
        return {};
    const bool isLowerCase = entry.sentence == text::lowerCase(entry.sentence);
    for (const text::Word& word : words) {
        const auto found = spellings.find(word.form);
        if (isLowerCase && found != spellings.end() && std::ssize(found->second) == word.span.size())
            sentence.replace(word.span.begin, word.span.size(), found->second);
    }
    // A first word with a capital of its own, such as "mRNA", is spelled so on purpose.
    const text::Word& first = words[words.size() > 1 && words.front().form == "\"" ? 1 : 0];
    if (char& letter = sentence[first.span.begin];
        letter >= 'a' && letter <= 'z' && first.span.of(sentence) == first.form)
        letter = static_cast<char>(letter - 'a' + 'A');
    if (sentence.back() == ',' || sentence.back() == ';')
        sentence.back() = '.';
    else if (!words.back().isPunctuation() || sentence.back() == '%')
        sentence += isQuestion ? '?' : '.';
    return sentence;
}

std::vector<std::string> frequent(const std::map<std::string, int>& counts, int minCount) {
    std::vector<std::string> result;
    for (const auto& [name, count] : counts) {
        if (count >= minCount)
            result.push_back(name);
    }
    return result;
}

std::vector<std::string> frequentRelations(std::span<const amr::Graph* const> graphs, int minCount) {
    std::map<std::string, int> counts;
    for (const amr::Graph* graph : graphs) {
        for (const amr::Edge& edge : graph->edges)
            counts[edge.relation] += graph->nodes[edge.child].isConstant() ? 0 : 1;
    }
    return frequent(counts, minCount);
}

neural::Example generatorExample(const amr::Graph& graph, const std::string& sentence,
                                 const neural::Vocabulary& vocabulary, const hub::ModelFolder& model,
                                 const text::Lexicon& lexicon) {
    const neural::GraphInput input = vocabulary.encode(graph);
    if (!input.problem.empty())
        return {};
    const text::Subwords subwords = vocabulary.encodeSentence(sentence, input);
    neural::Example example;
    example.input = input.ids;
    example.edges = input.edges;
    example.output = vocabulary.frame().around(subwords.ids);
    if (model.architecture.reconstruction)
        addReconstruction(example, graph, input, model.roles);
    if (model.architecture.guided)
        addGuides(example, graph, input, subwords, static_cast<int>(vocabulary.frame().start.size()), lexicon);
    return example;
}

} // namespace amrlens::analysis
