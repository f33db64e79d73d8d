#include "model/diagnosis/evidence.h"

#include "model/text/pronouns.h"

#include <algorithm>
#include <set>

namespace amrlens::diagnosis {
namespace {

constexpr std::size_t maxMentions = 8;

/// Where a sentence has a word twice, the alignment may have taken the wrong one; an edge is judged by the better.
void addLookAlikes(Evidence& evidence) {
    for (const Match& match : evidence.matches) {
        const Link* link = evidence.mainLink[match.node];
        if (!link || link->basis == Link::Basis::Inherited || match.kind < link->kind || match.words == link->words)
            continue;
        for (int node = match.node; node != amr::none; node = evidence.graph.parentOf(node)) {
            const Link* above = evidence.mainLink[node];
            if (node != match.node &&
                (!above || above->basis != Link::Basis::Inherited || above->words.begin != link->words.begin))
                break;
            std::vector<int>& known = evidence.mentions[node];
            if (!known.empty() && known.size() < maxMentions && std::ranges::count(known, match.words.begin) == 0)
                known.push_back(match.words.begin);
        }
    }
}

text::Span withinReach(const Evidence& evidence, int word) {
    return {std::max(word - RoleReading::reach, 0),
            std::min(word + RoleReading::reach + 1, static_cast<int>(evidence.words.size()))};
}

EdgeReading readEdge(const Evidence& evidence, const amr::Edge& edge) {
    const RoleReading& reading = evidence.reading;
    EdgeReading result;
    result.relation = relationOf(edge);
    const RoleReading::Classes role = reading.classesOf(result.relation.role);
    const std::vector<int>& sources = evidence.mentions[result.relation.source];
    const std::vector<int>& targets = evidence.mentions[result.relation.target];
    result.sourceWord = sources.empty() ? amr::none : sources.front();
    result.targetWord = targets.empty() ? amr::none : targets.front();
    float best = 0;
    for (const int source : sources) {
        for (const int target : targets) {
            const float claimed = reading.probability(source, role, target);
            if (const float value = claimed + (0.1F * reading.related(source, target)); value > best)
                std::tie(best, result.claimed, result.sourceWord, result.targetWord) =
                    std::tuple(value, claimed, source, target);
        }
    }
    result.isKnown = (result.sourceWord < result.targetWord ? role.forward : role.backward) > 0;
    if (result.isJudged())
        result.read = reading.likeliest(result.sourceWord, result.targetWord);
    return result;
}

/// Rivals are words that the graph does not already give the same role.
void findRivals(const Evidence& evidence, EdgeReading& edge) {
    const RoleReading::Classes role = evidence.reading.classesOf(edge.relation.role);
    const auto search = [&](int node, int word, int Relation::* end, int Relation::* otherEnd,
                            const auto& probability) {
        Candidate rival;
        if (word == amr::none)
            return rival;
        std::set<int> expected;
        for (const int index : evidence.edgesAt[node]) {
            const Relation& other = evidence.edges[index].relation;
            if (other.*end != node || other.role != edge.relation.role)
                continue;
            for (const int mention : evidence.mentions[other.*otherEnd])
                expected.insert({mention, evidence.phraseAt(mention).begin});
        }
        const auto isExpected = [&](int other) {
            const int start = evidence.phraseAt(other).begin;
            return expected.contains(other) || expected.contains(start) || start == word;
        };
        const text::Span range = withinReach(evidence, word);
        for (int other = range.begin; other < range.end; ++other) {
            if (const float value = probability(other); value > rival.probability && !isExpected(other))
                rival = {other, value};
        }
        return rival;
    };
    edge.rivalTarget = search(edge.relation.source, edge.sourceWord, &Relation::source, &Relation::target,
                              [&](int word) { return evidence.reading.probability(edge.sourceWord, role, word); });
    edge.rivalSource = search(edge.relation.target, edge.targetWord, &Relation::target, &Relation::source,
                              [&](int word) { return evidence.reading.probability(word, role, edge.targetWord); });
}

void readWords(Evidence& evidence) {
    std::vector<WordReading>& words = evidence.wordReadings;
    for (const Match& match : evidence.matches) {
        for (int word = match.words.begin; word < match.words.end; ++word) {
            if (!words[word].resembles || match.kind > words[word].resembles->kind)
                words[word].resembles = &match;
        }
    }
    for (const Link& link : evidence.links) {
        for (int word = link.words.begin; word < link.words.end; ++word) {
            if (!words[word].link || link.basis == Link::Basis::Own)
                words[word].link = &link;
        }
    }
    std::set<std::pair<int, int>> joined;
    for (const EdgeReading& edge : evidence.edges) {
        if (!edge.isJudged())
            continue;
        joined.insert(std::minmax(edge.sourceWord, edge.targetWord));
        for (const int word : {edge.sourceWord, edge.targetWord})
            words[word].explained = std::max(words[word].explained, edge.claimed);
    }
    for (const auto& [first, second] : RoleReading::pairs(static_cast<int>(words.size()))) {
        const float related = evidence.reading.related(first, second);
        if (related > std::min(words[first].stray.probability, words[second].stray.probability) &&
            !joined.contains({first, second})) {
            words[first].stray.consider(second, related);
            words[second].stray.consider(first, related);
        }
    }
}

/// Finds runs of words that are said twice.
void findEchoes(const std::vector<text::Word>& words, std::vector<WordReading>& readings) {
    const auto count = static_cast<int>(words.size());
    for (int period = 1; period < count; ++period) {
        for (int begin = period, end = period; begin < count; begin = ++end) {
            while (end < count && words[end].form == words[end - period].form)
                ++end;
            const int length = std::min(end - begin, period);
            for (int word = begin; word < end; ++word) {
                if (length > readings[word].echo)
                    std::tie(readings[word].echo, readings[word].echoGap) = std::pair(length, period - length);
                readings[word - period].isEchoed = readings[word - period].isEchoed || length > 1 || period == 1;
            }
        }
    }
}

} // namespace

Evidence::Evidence(const amr::Graph& sourceGraph, const std::vector<text::Word>& sentence, const RoleReading& roles,
                   const text::Lexicon& english)
    : graph(sourceGraph), words(sentence), reading(roles), lexicon(english),
      matches(findMatches(graph, words, lexicon)), links(align(graph, words, matches, lexicon, reading)),
      mainLink(mainLinks(graph, links)), mentions(mentionsOf(graph, links)), edgesAt(graph.size()),
      wordReadings(words.size()) {
    addLookAlikes(*this);
    for (const amr::Edge& edge : graph.edges) {
        for (const int node : {edge.parent, edge.child})
            edgesAt[node].push_back(static_cast<int>(edges.size()));
        edges.push_back(readEdge(*this, edge));
    }
    readWords(*this);
    for (EdgeReading& edge : edges)
        findRivals(*this, edge);
    findEchoes(words, wordReadings);
}

text::Span Evidence::phraseAt(int word) const {
    const Link* link = wordReadings[word].link;
    if (!link)
        return {word, word + 1};
    const int parent = graph.parentOf(link->node);
    const Link* name = parent != amr::none && graph.roleOf(parent) == ":name" ? mainLink[parent] : nullptr;
    return name && name->words.overlaps(link->words) ? name->words : link->words;
}

bool Evidence::isNegationWord(int word) const {
    const text::Lexicon::ConceptUse* negation = lexicon.use(":polarity -");
    return negation && std::ranges::count(negation->forms, words[word].form) > 0;
}

bool Evidence::isSpare(int word) const {
    const WordReading& found = wordReadings[word];
    if (words[word].isPunctuation() || (found.link && found.link->basis != Link::Basis::Further))
        return false;
    return isContentWord(word) || found.stray.probability > 0.2F || (!found.link && text::pronounOf(words[word].form));
}

float Evidence::fit(int node, int word) const {
    float sum = 0;
    int count = 0;
    for (const int index : edgesAt[node]) {
        const Relation& relation = edges[index].relation;
        const RoleReading::Classes role = reading.classesOf(relation.role);
        const bool isSource = relation.source == node;
        float best = -1;
        for (const int other : mentions[isSource ? relation.target : relation.source]) {
            const float exact =
                isSource ? reading.probability(word, role, other) : reading.probability(other, role, word);
            best = std::max(best, (exact + reading.related(word, other)) / 2);
        }
        sum += std::max(best, 0.0F);
        count += best < 0 ? 0 : 1;
    }
    return count == 0 ? 0 : sum / static_cast<float>(count);
}

} // namespace amrlens::diagnosis
