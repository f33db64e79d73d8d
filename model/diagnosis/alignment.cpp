#include "model/diagnosis/alignment.h"

#include <algorithm>
#include <map>
#include <optional>

namespace amrlens::diagnosis {
namespace {

class Aligner {
public:
    Aligner(const amr::Graph& graph, const std::vector<text::Word>& words, const text::Lexicon& lexicon,
            const RoleReading& reading)
        : m_graph(graph), m_words(words), m_lexicon(lexicon), m_reading(reading), m_main(graph.size()),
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
        assign(matches, MatchKind::Attention);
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

    /// Length, and how near and how related the words are to those of nodes one or two edges away.
    double score(const Match& match) const {
        double nearness = 0;
        const auto consider = [&](int other, double weight) {
            if (const std::optional<Link>& link = m_main[other])
                nearness += weight * (m_reading.related(link->words.begin, match.words.begin) +
                                      (1.0 / (1 + std::abs(link->words.begin - match.words.begin))));
        };
        for (const int neighbour : m_neighbours[match.node]) {
            consider(neighbour, 1);
            for (const int second : m_neighbours[neighbour])
                consider(second, 0.4);
        }
        return nearness + match.words.size() + (needsWord(m_graph, match.node, m_lexicon) ? 0.5 : 0);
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

    /// A name's part stands for its entity.
    int entityOf(int node) const {
        const int parent = m_graph.parentOf(node);
        return parent > 0 && m_graph.roleOf(parent) == ":name" ? m_graph.parentOf(parent) : node;
    }

    bool areClose(int first, int second) const {
        const int node = entityOf(first);
        const int other = entityOf(second);
        return node == other || std::ranges::any_of(m_neighbours[node], [&](int neighbour) {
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
        if (edge.inverted && isNounFor(edge))
            return true;
        return label == "name" || label == "emoticon" || (label.ends_with("-entity") && !edge.inverted);
    }

    /// Whether the child's word is a noun that stands in the parent's place: "drawing" for a picture that is drawn.
    bool isNounFor(const amr::Edge& edge) const {
        const std::optional<Link>& child = m_main[edge.child];
        const std::string& label = m_graph.nodes[edge.parent].label;
        if (edge.parent == 0 || !child || amr::withoutSense(label) != label)
            return false;
        const std::string& form = m_words[child->words.begin].form;
        const std::optional<Link>& above = m_main[m_graph.parentOf(edge.parent)];
        const bool isNominal = child->kind == MatchKind::Derived || form.ends_with("ing") || form.ends_with("ings");
        // An adjective would belong to the word after it.
        const bool modifies = child->words.end < std::ssize(m_words) && !m_words[child->words.end].isPunctuation() &&
                              !m_lexicon.isFunctionWord(m_words[child->words.end].form) &&
                              m_owner[child->words.end] == amr::none;
        return isNominal && !modifies && above && m_reading.related(above->words.begin, child->words.begin) > 0.5F;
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
    const text::Lexicon& m_lexicon;
    const RoleReading& m_reading;
    std::vector<std::optional<Link>> m_main; ///< per node
    std::vector<int> m_owner;                ///< per word
    std::vector<std::vector<int>> m_neighbours;
};

} // namespace

std::vector<Link> align(const amr::Graph& graph, const std::vector<text::Word>& words,
                        const std::vector<Match>& matches, const text::Lexicon& lexicon, const RoleReading& reading) {
    return Aligner(graph, words, lexicon, reading).run(matches);
}

bool isFurtherMention(const amr::Graph& graph, const Link& link) {
    return link.basis == Link::Basis::Further && graph.nodes[link.node].label.find('-') == std::string::npos;
}

std::vector<const Link*> mainLinks(const amr::Graph& graph, const std::vector<Link>& links) {
    std::vector<const Link*> result(graph.size());
    for (const Link& link : links) {
        if (link.basis != Link::Basis::Further)
            result[link.node] = &link;
    }
    return result;
}

std::vector<std::vector<int>> mentionsOf(const amr::Graph& graph, const std::vector<Link>& links) {
    std::vector<std::vector<int>> mentions(graph.size());
    for (const Link& link : links) {
        const bool spellsName = link.node > 0 && graph.roleOf(graph.parentOf(link.node)) == ":name";
        const bool isParticle = link.basis == Link::Basis::Further && !isFurtherMention(graph, link);
        if (!spellsName && !isParticle && graph.roleOf(link.node) != ":mode")
            mentions[link.node].push_back(link.words.begin);
    }
    return mentions;
}

} // namespace amrlens::diagnosis
