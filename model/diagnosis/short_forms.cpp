#include "model/diagnosis/short_forms.h"

#include "model/text/unicode.h"

#include <algorithm>
#include <map>

namespace amrlens::diagnosis {
namespace {

constexpr std::size_t minAbbreviation = 3;
constexpr std::size_t maxModifiers = 3;
constexpr std::size_t maxNeighbours = 12;

class ShortForms {
public:
    ShortForms(const amr::Graph& graph, const std::vector<text::Word>& words, const std::vector<Match>& known,
               const text::Lexicon& lexicon)
        : m_graph(graph), m_words(words), m_parts(graph.size()) {
        std::vector<bool> wordHasMatch(words.size());
        std::vector<bool> nodeHasMatch(graph.size());
        for (const Match& match : known) {
            if (match.kind < MatchKind::Derived)
                continue;
            nodeHasMatch[match.node] = true;
            std::fill(wordHasMatch.begin() + match.words.begin, wordHasMatch.begin() + match.words.end, true);
        }
        for (int word = 0; word < std::ssize(words); ++word) {
            if (!wordHasMatch[word] && words[word].key.size() > 1 && !lexicon.isFunctionWord(words[word].form))
                m_spare.emplace(words[word].key, word);
        }
        for (int node = 0; node < graph.size() && !m_spare.empty(); ++node) {
            if (nodeHasMatch[node] || !needsWord(graph, node, lexicon))
                continue;
            const amr::Node& item = graph.nodes[node];
            for (text::Word& part : text::splitWords(item.isConstant() ? item.label : amr::withoutSense(item.label))) {
                if (!part.isPunctuation() && !lexicon.isFunctionWord(part.form))
                    m_parts[node].push_back(std::move(part.key));
            }
        }
    }

    std::vector<Match> run() {
        for (int node = 0; node < m_graph.size(); ++node) {
            if (m_graph.roleOf(node) == ":name")
                matchInitials(openChildren(node));
            if (!isOpen(node))
                continue;
            matchAbbreviation(node);
            matchPhraseInitials(node);
            if (m_graph.nodes[node].isConstant())
                matchFusions(node);
        }
        return std::move(m_found);
    }

private:
    bool isOpen(int node) const { return !m_parts[node].empty(); }

    std::vector<int> openChildren(int node) const {
        std::vector<int> children;
        for (const int edge : m_graph.nodes[node].edges) {
            if (children.size() < maxNeighbours && !m_graph.edges[edge].reentrant && isOpen(m_graph.edges[edge].child))
                children.push_back(m_graph.edges[edge].child);
        }
        return children;
    }

    std::string initialsOf(const std::vector<int>& nodes) const {
        std::string initials;
        for (const int node : nodes) {
            for (const std::string& part : m_parts[node])
                initials += part.front();
        }
        return initials;
    }

    void match(const std::vector<int>& nodes, const std::string& spelling, bool needsPeriod = false) {
        const auto [first, last] = m_spare.equal_range(spelling);
        for (auto it = first; it != last; ++it) {
            const int next = it->second + 1;
            if (needsPeriod && (next == std::ssize(m_words) || m_words[next].form != "."))
                continue;
            for (const int node : nodes)
                m_found.push_back({node, {it->second, next}, MatchKind::Cue});
        }
    }

    void matchInitials(const std::vector<int>& nodes) {
        if (const std::string initials = initialsOf(nodes); initials.size() > 1) {
            match(nodes, initials);
            match(nodes, initials + 's');
        }
    }

    void matchAbbreviation(int node) {
        const std::string& full = m_parts[node].front();
        for (std::size_t size = minAbbreviation; size + 1 < full.size() && !text::isAsciiDigit(full.front()); ++size)
            match({node}, full.substr(0, size), true);
    }

    /// A head comes after its modifiers, whose order the graph does not give.
    void matchPhraseInitials(int head) {
        std::vector<int> phrase = openChildren(head);
        if (phrase.size() == 1)
            std::ranges::copy(openChildren(phrase.front()), std::back_inserter(phrase));
        phrase.resize(phrase.size() > maxModifiers ? 0 : phrase.size());
        std::ranges::sort(phrase);
        phrase.push_back(head);
        for (bool more = true; more; more = std::next_permutation(phrase.begin(), phrase.end() - 1))
            matchInitials(phrase);
    }

    void matchFusions(int constant) {
        const int parent = m_graph.parentOf(constant);
        const int entity = m_graph.roleOf(parent) == ":name" ? m_graph.parentOf(parent) : parent;
        std::vector<int> neighbours = openChildren(entity);
        if (const int name = m_graph.childOf(entity, ":name"); name != amr::none && name != parent)
            std::ranges::copy(openChildren(name), std::back_inserter(neighbours));
        if (entity > 0 && isOpen(m_graph.parentOf(entity)))
            neighbours.push_back(m_graph.parentOf(entity));
        const std::string& value = m_parts[constant].front();
        for (const int other : neighbours) {
            for (const std::string& letters :
                 {initialsOf({other}), m_parts[other].front().substr(0, minAbbreviation)}) {
                if (other == constant || text::isAsciiDigit(letters.front()))
                    continue;
                match({constant, other}, letters + value);
                match({constant, other}, value + letters);
            }
        }
    }

    const amr::Graph& m_graph;
    const std::vector<text::Word>& m_words;
    std::multimap<std::string, int> m_spare;       ///< words without a match, by spelling
    std::vector<std::vector<std::string>> m_parts; ///< per node without a match: the spellings of its label's words
    std::vector<Match> m_found;
};

} // namespace

std::vector<Match> findShortForms(const amr::Graph& graph, const std::vector<text::Word>& words,
                                  const std::vector<Match>& known, const text::Lexicon& lexicon) {
    return ShortForms(graph, words, known, lexicon).run();
}

} // namespace amrlens::diagnosis
