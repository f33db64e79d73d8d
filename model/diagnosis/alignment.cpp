#include "model/diagnosis/alignment.h"

#include <algorithm>
#include <map>
#include <optional>

namespace amrlens::diagnosis {
namespace {

/// The share of a word's attention that ties it to a node it does not resemble.
constexpr float attentionLink = 0.3F;

class Aligner {
public:
    Aligner(const amr::Graph& graph, const std::vector<text::Word>& words, const Heat& heat,
            const text::Lexicon& lexicon)
        : m_graph(graph), m_words(words), m_heat(heat), m_lexicon(lexicon), m_main(graph.size()),
          m_owner(words.size(), amr::none), m_neighbours(graph.size()) {
        for (const amr::Edge& edge : graph.edges) {
            m_neighbours[edge.parent].push_back(edge.child);
            m_neighbours[edge.child].push_back(edge.parent);
        }
    }

    std::vector<Link> run(const std::vector<Match>& matches) {
        for (const MatchKind kind : {MatchKind::Exact, MatchKind::Derived, MatchKind::Cue}) {
            assign(matches, kind);
            share(matches, kind);
        }
        assign(matches, MatchKind::Synonym);
        shareWithTwins(matches);
        const std::vector<Link> further = furtherMentions(matches);
        assign(attentionMatches(matches), MatchKind::Attention);
        for (int node = m_graph.size() - 1; node >= 0; --node)
            inherit(node);

        std::vector<Link> links;
        for (const std::optional<Link>& link : m_main) {
            if (link)
                links.push_back(*link);
        }
        links.insert(links.end(), further.begin(), further.end());
        return links;
    }

private:
    bool isFree(text::Span words) const {
        return std::all_of(m_owner.begin() + words.begin, m_owner.begin() + words.end,
                           [](int owner) { return owner == amr::none; });
    }

    void take(const Match& match) {
        m_main[match.node] = Link{match.node, match.words, match.kind, Link::Basis::Own};
        std::fill(m_owner.begin() + match.words.begin, m_owner.begin() + match.words.end, match.node);
    }

    /// Attention, nearness to the words of nodes one or two edges away, and length.
    double score(const Match& match) const {
        double nearness = 0;
        const auto consider = [&](int other, double weight) {
            if (const std::optional<Link>& link = m_main[other])
                nearness += weight / (1 + std::abs(link->words.begin - match.words.begin));
        };
        for (const int neighbour : m_neighbours[match.node]) {
            consider(neighbour, 1);
            for (const int second : m_neighbours[neighbour])
                consider(second, 0.4);
        }
        const double attention = m_heat.empty() ? 0 : m_heat.at(match.node, match.words.begin);
        return attention + nearness + match.words.size() + (needsWord(m_graph, match.node, m_lexicon) ? 0.5 : 0);
    }

    /// Pairs free nodes with free words: first those with no rival, whose places then help to settle the rest.
    void assign(const std::vector<Match>& matches, MatchKind kind) {
        std::vector<std::pair<double, const Match*>> open;
        std::map<int, int> ofNode;
        std::map<int, int> ofWord;
        for (const Match& match : matches) {
            if (match.kind != kind || m_main[match.node] || !isFree(match.words))
                continue;
            open.emplace_back(0, &match);
            ++ofNode[match.node];
            for (int word = match.words.begin; word < match.words.end; ++word)
                ++ofWord[word];
        }
        for (const auto& [unused, match] : open) {
            if (ofNode[match->node] == 1 && ofWord[match->words.begin] == 1 && isFree(match->words))
                take(*match);
        }
        for (auto& [value, match] : open)
            value = score(*match);
        std::ranges::stable_sort(open, std::greater(), &std::pair<double, const Match*>::first);
        for (const auto& [unused, match] : open) {
            if (!m_main[match->node] && isFree(match->words))
                take(*match);
        }
    }

    bool areClose(int node, int other) const {
        return std::ranges::any_of(m_neighbours[node], [&](int neighbour) {
            return neighbour == other || std::ranges::count(m_neighbours[neighbour], other) > 0;
        });
    }

    /// One word may express several close nodes: "never" is both `ever` and a negation.
    void share(const std::vector<Match>& matches, MatchKind weakest) {
        for (const Match& match : matches) {
            const int owner = m_owner[match.words.begin];
            if (match.kind >= weakest && !m_main[match.node] && owner != amr::none &&
                m_graph.nodes[owner].label != m_graph.nodes[match.node].label && areClose(match.node, owner))
                m_main[match.node] = Link{match.node, match.words, match.kind, Link::Basis::Shared};
        }
    }

    /// A graph may spell out twice what the sentence says once: "red and green apples".
    void shareWithTwins(const std::vector<Match>& matches) {
        for (const Match& match : matches) {
            if (match.kind >= MatchKind::Derived && !m_main[match.node])
                m_main[match.node] = Link{match.node, match.words, match.kind, Link::Basis::Shared};
        }
    }

    std::vector<Link> furtherMentions(const std::vector<Match>& matches) {
        std::vector<Link> links;
        for (const Match& match : matches) {
            const std::optional<Link>& main = m_main[match.node];
            const std::string& label = m_graph.nodes[match.node].label;
            const std::string& form = m_words[match.words.begin].form;
            if (!main || !isFree(match.words) || match.kind < MatchKind::Cue)
                continue;
            const bool isPronoun = match.kind == MatchKind::Exact && m_lexicon.isFunctionWord(label) && label != "and";
            const bool isPart = label.find('-' + form) != std::string::npos || label.starts_with(form + '-');
            if (isPronoun || (isPart && form != m_words[main->words.begin].form)) {
                links.push_back({match.node, match.words, match.kind, Link::Basis::Further});
                std::fill(m_owner.begin() + match.words.begin, m_owner.begin() + match.words.end, match.node);
            }
        }
        return links;
    }

    /// Nodes still without words, and the content words that resemble no node but attend to them.
    std::vector<Match> attentionMatches(const std::vector<Match>& matches) const {
        std::vector<bool> resembles(m_words.size());
        for (const Match& match : matches)
            resembles[match.words.begin] = resembles[match.words.begin] || match.kind == MatchKind::Exact;
        std::vector<Match> result;
        for (int node = 0; node < m_graph.size() && !m_heat.empty(); ++node) {
            for (int word = 0; word < std::ssize(m_words) && !m_main[node]; ++word) {
                if (m_heat.at(node, word) >= attentionLink && !resembles[word] && !m_words[word].isPunctuation() &&
                    !m_lexicon.isFunctionWord(m_words[word].form) && m_graph.childOf(node, ":name") == amr::none &&
                    m_graph.roleOf(node) != ":name")
                    result.push_back({node, {word, word + 1}, MatchKind::Attention});
            }
        }
        return result;
    }

    /// Whether the words of the edge's child also stand for its parent, when the parent has none.
    bool passesWordsUp(const amr::Edge& edge) const {
        const std::string& label = m_graph.nodes[edge.parent].label;
        if (edge.reentrant)
            return false;
        if (m_graph.childOf(edge.parent, ":name") != amr::none)
            return edge.role == ":name";
        if (label == "person" || label == "thing" || label == "government-organization")
            return edge.inverted;
        if (label.ends_with("-role-91") || label == "have-degree-91")
            return edge.role == ":ARG2";
        if (label.ends_with("-quantity"))
            return edge.role == ":unit";
        return label == "name" || (label.ends_with("-entity") && !edge.inverted);
    }

    void inherit(int node) {
        std::optional<Link>& own = m_main[node];
        if (own)
            return;
        for (const int index : m_graph.nodes[node].edges) {
            const amr::Edge& edge = m_graph.edges[index];
            const std::optional<Link>& child = m_main[edge.child];
            if (!child || !passesWordsUp(edge))
                continue;
            if (!own)
                own = Link{node, child->words, child->kind, Link::Basis::Inherited};
            else if (m_graph.nodes[node].label == "name" && child->words.begin == own->words.end)
                own->words.end = child->words.end;
        }
    }

    const amr::Graph& m_graph;
    const std::vector<text::Word>& m_words;
    const Heat& m_heat;
    const text::Lexicon& m_lexicon;
    std::vector<std::optional<Link>> m_main; ///< per node
    std::vector<int> m_owner;                ///< per word
    std::vector<std::vector<int>> m_neighbours;
};

} // namespace

std::vector<Link> align(const amr::Graph& graph, const std::vector<text::Word>& words,
                        const std::vector<Match>& matches, const Heat& heat, const text::Lexicon& lexicon) {
    return Aligner(graph, words, heat, lexicon).run(matches);
}

std::vector<const Link*> mainLinks(const amr::Graph& graph, const std::vector<Link>& links) {
    std::vector<const Link*> result(graph.size());
    for (const Link& link : links) {
        if (link.basis != Link::Basis::Further)
            result[link.node] = &link;
    }
    return result;
}

} // namespace amrlens::diagnosis
