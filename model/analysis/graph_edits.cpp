#include "model/amr/draft.h"
#include "model/amr/reader.h"
#include "model/analysis/faults.h"

#include <array>

namespace amrlens::analysis {
namespace {

constexpr int maxTries = 8;
constexpr std::size_t maxRemoved = 6;

/// Roles that a graph's author, or a role reader that does not know the frame, may well give in place of each other.
std::span<const std::string_view> rivalRoles(const std::string& role) {
    static constexpr std::array<std::string_view, 3> core{":ARG0", ":ARG1", ":ARG2"};
    static constexpr std::array<std::string_view, 10> others{":ARG1",     ":ARG2", ":ARG3",   ":ARG4",  ":mod",
                                                             ":location", ":time", ":manner", ":topic", ":poss"};
    return role == ":ARG0" || role == ":ARG1" ? std::span<const std::string_view>(core) : others;
}

class GraphEditor {
public:
    GraphEditor(const diagnosis::Evidence& evidence, Faults faults, const Stock& stock, Dice& dice)
        : m_evidence(evidence), m_graph(evidence.graph), m_stock(stock), m_dice(dice), m_draft(m_graph),
          m_faults(std::move(faults)), m_isTaken(m_graph.size()) {
        for (int node = 0; node < m_graph.size(); ++node)
            m_isTaken[node] = m_faults.nodes[node] != Fault::None || m_graph.isWikiLink(node);
        for (std::size_t edge = 0; edge < m_graph.edges.size(); ++edge) {
            if (m_faults.edges[edge] != Fault::None)
                m_isTaken[m_graph.edges[edge].child] = true;
        }
    }

    FaultyGraph run(int count) {
        using Edit = bool (GraphEditor::*)(int);
        using G = GraphEditor;
        static constexpr std::array<Edit, 26> edits{
            &G::reverseCause, &G::reverseCause, &G::reverseCause, &G::redirect, &G::unmention, &G::negate,
            &G::graft,        &G::graft,        &G::graft,        &G::graft,    &G::wrap,      &G::prune,
            &G::prune,        &G::prune,        &G::unwrap,       &G::rename,   &G::rename,    &G::rename,
            &G::negate,       &G::exchange,     &G::exchange,     &G::relabel,  &G::move,      &G::move,
            &G::redirect,     &G::unmention};
        for (int done = 0; done < count; ++done) {
            const Edit edit = m_dice.among(edits);
            for (int tries = 0; tries < maxTries; ++tries) {
                if (const int node = anyNode(); !m_isTaken[node] && (this->*edit)(node))
                    break;
            }
        }
        return finish();
    }

private:
    int anyNode() { return m_dice.below(m_graph.nodes.size()); }
    const amr::Edge& edgeInto(int node) const { return m_graph.edges[m_graph.nodes[node].parentEdge]; }
    bool isUnder(int node, int top) const { return std::ranges::count(branchOf(m_graph, top), node) > 0; }
    bool isEntity(int node) const { return sortOf(m_graph, node) == "noun" || sortOf(m_graph, node) == "pronoun"; }
    bool isPartOfName(int node) const { return m_graph.roleOf(node) == ":name" || sortOf(m_graph, node) == "name"; }
    /// Whether the sentence has words at both ends, so that it can contradict the edge.
    bool isStated(int edge) const {
        return m_evidence.edges[edge].isJudged() && m_faults.edges[edge] == Fault::None &&
               m_draft.edges[edge].parent != amr::none && !m_isTaken[m_graph.edges[edge].child] &&
               !isPartOfName(m_graph.edges[edge].child);
    }

    int addNode(const amr::Node& like, Fault fault) {
        m_faults.nodes.push_back(fault);
        m_faults.polarities.push_back(Fault::Unknown);
        return m_draft.addNode(like.written, like.isConstant());
    }
    void addEdge(int parent, const std::string& role, int child, bool reentrant = false) {
        m_faults.edges.push_back(Fault::Unknown);
        m_draft.addEdge(parent, role, child, reentrant);
    }
    void markWord(int word, Fault fault) {
        if (m_faults.words[word] == Fault::None)
            m_faults.words[word] = m_evidence.words[word].isPunctuation() ? Fault::Unknown : fault;
    }
    void markWordsOf(int node, Fault fault) {
        for (const diagnosis::Link& link : m_evidence.links) {
            for (int word = link.words.begin; link.node == node && word < link.words.end; ++word)
                markWord(word, link.basis == diagnosis::Link::Basis::Own ? fault : Fault::Unknown);
        }
    }

    /// A branch that the sentence has no words for.
    bool graft(int node) {
        const Stock::Place donor = m_stock.branchFor(m_graph, node, m_dice);
        if (!donor.graph || m_graph.nodes[node].isConstant() || isPartOfName(node) || !m_evidence.mainLink[node])
            return false;
        std::string role(donor.graph->roleOf(donor.node));
        if (role.starts_with(":op") || role.starts_with(":snt"))
            role =
                role.substr(0, role.find_first_of("0123456789")) + std::to_string(m_graph.nodes[node].edges.size() + 1);
        if (m_graph.childOf(node, role) != amr::none && role != ":mod" && !role.ends_with("-of"))
            return false;
        std::map<int, int> copies{{donor.graph->parentOf(donor.node), node}};
        for (const int member : branchOf(*donor.graph, donor.node)) {
            const bool isLost = (*donor.said)[member] && !donor.graph->isNegation(member);
            copies[member] = addNode(donor.graph->nodes[member], isLost ? Fault::Wrong : Fault::Unknown);
            addEdge(copies[donor.graph->parentOf(member)],
                    member == donor.node ? role : std::string(donor.graph->roleOf(member)), copies[member]);
        }
        // What a lost clause says of someone is lost too, but that someone is not.
        const bool isClause = sortOf(*donor.graph, donor.node) == "frame" && role != ":ARG0-of" &&
                              donor.graph->childOf(donor.node, ":ARG0") == amr::none;
        if (const int other = anyNode(); isClause && isEntity(other) && m_dice.chance(60))
            addEdge(copies[donor.node], ":ARG0", other, true);
        return true;
    }

    /// A node without words between a node and its parent: a lost "can" or "need to".
    bool wrap(int node) {
        const Stock::Place donor = m_stock.wrappedLike(m_graph, node, m_dice);
        if (!donor.graph || !m_evidence.mainLink[node] || isPartOfName(node))
            return false;
        const int head = donor.graph->parentOf(donor.node);
        const int added = addNode(donor.graph->nodes[head], Fault::Wrong);
        if (node == 0) {
            m_draft.top = added;
        } else {
            m_draft.edges[m_graph.nodes[node].parentEdge].child = added;
            m_faults.edges[m_graph.nodes[node].parentEdge] = Fault::Unknown;
        }
        if (const int agent = m_graph.childOf(node, ":ARG0"); agent != amr::none &&
                                                              donor.graph->childOf(head, ":ARG0") != amr::none &&
                                                              !m_graph.nodes[agent].isConstant())
            addEdge(added, ":ARG0", agent, true);
        addEdge(added, std::string(donor.graph->roleOf(donor.node)), node);
        m_isTaken[node] = true;
        return true;
    }

    bool take(const std::vector<int>& nodes) {
        if (nodes.size() > maxRemoved || std::ranges::any_of(nodes, [&](int node) { return m_isTaken[node]; }))
            return false;
        for (const int node : nodes)
            m_isTaken[node] = true;
        return true;
    }

    /// Without a branch, its words are unsupported.
    bool prune(int node) {
        if (node == 0 || !m_evidence.mainLink[node] || m_graph.isNegation(node) || isPartOfName(node) ||
            !take(branchOf(m_graph, node)))
            return false;
        m_draft.edges[m_graph.nodes[node].parentEdge].parent = amr::none;
        return true;
    }

    /// The node's :ARG1 takes its place, and the rest of its branch goes.
    bool unwrap(int node) {
        const int heir = m_graph.childOf(node, ":ARG1");
        if (heir == amr::none || m_graph.parentOf(heir) != node || m_graph.nodes[heir].isConstant() ||
            m_isTaken[heir] || !m_evidence.hasOwnWords(node) || m_graph.childOf(node, ":polarity") != amr::none)
            return false;
        std::vector<int> removed = branchOf(m_graph, node);
        std::erase_if(removed, [&](int member) { return isUnder(member, heir); });
        if (!take(removed))
            return false;
        m_isTaken[heir] = true;
        m_draft.edges[m_graph.nodes[heir].parentEdge].parent = amr::none;
        if (node == 0) {
            m_draft.top = heir;
        } else {
            m_draft.edges[m_graph.nodes[node].parentEdge].child = heir;
            m_faults.edges[m_graph.nodes[node].parentEdge] = Fault::Unknown;
        }
        return true;
    }

    /// Another concept, name or number: its opposite, a misspelling, or one from a like place.
    bool rename(int node) {
        const amr::Node& old = m_graph.nodes[node];
        const Stock::Place donor = m_stock.standInFor(m_graph, node, m_dice);
        if (!donor.graph || !m_evidence.hasOwnWords(node) || sortOf(m_graph, node) == "constant" || old.label.empty())
            return false;
        std::string written = donor.graph->nodes[donor.node].written;
        const std::string_view lemma = amr::withoutSense(old.label);
        const auto opposites = m_evidence.lexicon.related(lemma, text::Lexicon::Relation::Antonym);
        if (!old.isConstant() && !opposites.empty() && m_dice.chance(35))
            written = std::string(m_dice.among(opposites)) + old.label.substr(lemma.size());
        else if (sortOf(m_graph, node) == "name" && old.written.size() > 6 && old.written.ends_with('"') &&
                 m_dice.chance(35))
            written =
                std::string(old.written).insert(old.written.size() - 1, 1, m_dice.among(std::string_view("aeinst12")));
        if (amr::withoutSense(written) == amr::withoutSense(old.written))
            return false;
        m_draft.nodes[node].written = written;
        m_faults.nodes[node] = Fault::Substituted;
        m_isTaken[node] = true;
        markWordsOf(node, Fault::Substituted);
        for (const int edge : m_evidence.edgesAt[node])
            m_faults.edges[edge] = Fault::Unknown;
        return true;
    }

    /// Takes a negation away, moves it, or adds one.
    bool negate(int node) {
        std::vector<int> negations;
        for (int other = 0; other < m_graph.size(); ++other) {
            if (m_graph.isNegation(other) && m_evidence.hasOwnWords(other) && !m_isTaken[other] &&
                !m_isTaken[m_graph.parentOf(other)])
                negations.push_back(other);
        }
        if (!negations.empty() && m_dice.chance(85)) {
            const int negation = m_dice.among(negations);
            m_draft.edges[m_graph.nodes[negation].parentEdge].parent = amr::none;
            m_faults.polarities[m_graph.parentOf(negation)] = Fault::Wrong;
            m_isTaken[negation] = m_isTaken[m_graph.parentOf(negation)] = true;
            markWordsOf(negation, Fault::Substituted);
            if (m_dice.chance(75))
                return true;
        }
        if (m_isTaken[node] || m_graph.childOf(node, ":polarity") != amr::none || !m_evidence.hasOwnWords(node) ||
            (sortOf(m_graph, node) != "frame" && (sortOf(m_graph, node) != "noun" || m_dice.chance(80))))
            return false;
        amr::Node minus;
        minus.written = "-";
        addEdge(node, ":polarity", addNode(minus, Fault::Unknown));
        m_faults.polarities[node] = Fault::Wrong;
        m_isTaken[node] = true;
        return true;
    }

    int anyEdgeOf(int node) {
        return m_graph.nodes[node].edges.empty() ? amr::none : m_dice.among(m_graph.nodes[node].edges);
    }

    /// Two children change places: mostly two arguments of one predicate.
    bool exchange(int node) {
        const int first = anyEdgeOf(node);
        const int second = anyEdgeOf(m_dice.chance(75) ? node : anyNode());
        if (first == amr::none || second == amr::none || !isStated(first) || !isStated(second))
            return false;
        const amr::Edge& one = m_graph.edges[first];
        const amr::Edge& other = m_graph.edges[second];
        const bool areAlike = (isEntity(one.child) && isEntity(other.child)) ||
                              sortOf(m_graph, one.child) == sortOf(m_graph, other.child);
        const bool areEquals = one.parent == other.parent &&
                               m_evidence.edges[first].relation.role == m_evidence.edges[second].relation.role;
        if (!areAlike || areEquals || one.inverted || other.inverted ||
            (!one.role.starts_with(":ARG") && one.role != other.role) ||
            m_draft.nodes[one.child].written ==
                m_draft.nodes[other.child].written + (m_graph.nodes[one.child].edges.empty() ? "" : "*") ||
            isUnder(other.parent, one.child) || isUnder(one.parent, other.child) || !take({one.child, other.child}))
            return false;
        std::swap(m_draft.edges[first].child, m_draft.edges[second].child);
        std::swap(m_draft.edges[first].reentrant, m_draft.edges[second].reentrant);
        m_faults.edges[first] = m_faults.edges[second] = Fault::Wrong;
        return true;
    }

    /// Another role, with nothing else changed, is harmless. It stands for the role reader's own mistakes, of which it
    /// makes few on the sentences that it learned from.
    bool relabel(int node) {
        const int edge = anyEdgeOf(node);
        if (edge == amr::none || !isStated(edge))
            return false;
        const amr::Edge& old = m_graph.edges[edge];
        const std::string role(m_dice.among(rivalRoles(old.relation)));
        const bool isFilled = std::ranges::any_of(m_evidence.edgesAt[old.source()], [&](int other) {
            return m_graph.edges[other].source() == old.source() && m_graph.edges[other].relation == role;
        });
        if (isFilled || m_graph.nodes[old.child].isConstant() || old.role.starts_with(":op") ||
            old.role.starts_with(":snt") || m_graph.nodes[old.child].label == "amr-unknown" ||
            m_graph.nodes[old.source()].label == "cause-01")
            return false;
        m_draft.edges[edge].role = old.inverted ? role + "-of" : role;
        m_isTaken[old.child] = true;
        return true;
    }

    /// Cause and effect change places: "because" for "so".
    bool reverseCause(int /*node*/) {
        const auto cause =
            static_cast<int>(std::ranges::find(m_graph.nodes, "cause-01", &amr::Node::label) - m_graph.nodes.begin());
        if (cause == m_graph.size() || !m_evidence.hasOwnWords(cause) || !take({cause}))
            return false;
        for (const int edge : m_evidence.edgesAt[cause]) {
            const amr::Edge& old = m_graph.edges[edge];
            if (old.source() == cause && (old.relation == ":ARG0" || old.relation == ":ARG1")) {
                m_draft.edges[edge].role =
                    std::string(old.relation == ":ARG0" ? ":ARG1" : ":ARG0") + (old.inverted ? "-of" : "");
                m_faults.edges[edge] = m_evidence.edges[edge].claimed > 0.3F ? Fault::Wrong : Fault::Unknown;
            }
        }
        return true;
    }

    /// A branch hangs under another node of its parent's sort.
    bool move(int node) {
        const int parent = anyNode();
        if (node == 0 || !isStated(m_graph.nodes[node].parentEdge) || m_isTaken[parent] ||
            m_evidence.mentions[parent].empty())
            return false;
        const amr::Edge& old = edgeInto(node);
        const std::string sort = sortOf(m_graph, parent);
        // Whether a modifier hangs on "want" or on "go" in "wants to go" is seldom more than custom.
        const bool isComplement =
            m_graph.childOf(parent, ":ARG1") == old.parent || m_graph.childOf(old.parent, ":ARG1") == parent;
        if (parent == old.parent || sort != sortOf(m_graph, old.parent) || (sort != "frame" && sort != "noun") ||
            (isComplement && !old.role.starts_with(":ARG")) || isUnder(parent, node) || m_graph.isNegation(node) ||
            (m_graph.childOf(parent, old.role) != amr::none && old.role != ":mod") ||
            m_evidence.mentions[parent].front() == m_evidence.mentions[old.parent].front())
            return false;
        m_draft.edges[m_graph.nodes[node].parentEdge].parent = parent;
        m_faults.edges[m_graph.nodes[node].parentEdge] = Fault::Wrong;
        m_isTaken[node] = m_isTaken[parent] = true;
        return true;
    }

    /// The word that stands for an edge's target in that edge alone; none when other edges lean on it too.
    int privateMention(int edge) const {
        const diagnosis::EdgeReading& read = m_evidence.edges[edge];
        const bool isShared = std::ranges::any_of(m_evidence.edgesAt[read.relation.target], [&](int other) {
            return other != edge && (m_evidence.edges[other].targetWord == read.targetWord ||
                                     m_evidence.edges[other].sourceWord == read.targetWord);
        });
        return isShared ? amr::none : read.targetWord;
    }

    /// An edge to a pronoun or a re-entrant node leads to someone else.
    bool redirect(int node) {
        const int edge = anyEdgeOf(node);
        const int other = anyNode();
        if (edge == amr::none || !isStated(edge) || m_isTaken[other] || !isEntity(other) || other == node)
            return false;
        const amr::Edge& old = m_graph.edges[edge];
        const bool canAct =
            sortOf(m_graph, other) == "pronoun" || m_graph.roleOf(other) == ":ARG0" || m_dice.chance(20);
        if (!canAct || old.inverted || (!old.reentrant && sortOf(m_graph, old.child) != "pronoun") ||
            m_evidence.mentions[other].empty() || m_graph.nodes[other].label == m_graph.nodes[old.child].label ||
            m_evidence.edges[edge].claimed < 0.2F)
            return false;
        if (const int word = privateMention(edge); word != amr::none)
            markWord(word, Fault::Substituted);
        m_draft.edges[edge].child = other;
        m_draft.edges[edge].reentrant = true;
        m_faults.edges[edge] = Fault::Wrong;
        m_isTaken[old.child] = m_isTaken[other] = true;
        return true;
    }

    /// Without a re-entrant edge, the pronoun that states it is unsupported.
    bool unmention(int node) {
        const int edge = anyEdgeOf(node);
        if (edge == amr::none || !m_graph.edges[edge].reentrant || !isStated(edge) ||
            m_evidence.edges[edge].claimed < 0.3F || privateMention(edge) == amr::none)
            return false;
        markWord(privateMention(edge), Fault::Wrong);
        m_draft.edges[edge].parent = amr::none;
        m_isTaken[m_graph.edges[edge].child] = true;
        return true;
    }

    /// Words of nodes that are gone are unsupported, and nothing is known of the loose words around them.
    void markOrphans(const std::vector<int>& kept) {
        std::vector<bool> isKept(m_draft.nodes.size());
        for (const int node : kept)
            isKept[node] = true;
        for (int node = 0; node < m_graph.size(); ++node) {
            if (!isKept[node])
                markWordsOf(node, Fault::Wrong);
        }
        const std::vector<Fault> known = m_faults.words;
        const auto count = static_cast<int>(known.size());
        for (int word = 0; word < count; ++word) {
            const diagnosis::Link* link = m_evidence.wordReadings[word].link;
            const bool isNear = std::count(known.begin() + std::max(word - 2, 0),
                                           known.begin() + std::min(word + 3, count), Fault::Wrong) > 0;
            if (isNear && (!link || link->basis == diagnosis::Link::Basis::Further))
                markWord(word, Fault::Unknown);
        }
    }

    FaultyGraph finish() {
        const amr::Draft::Written written = m_draft.write();
        markOrphans(written.nodes);
        amr::Graph graph = amr::readEntry(written.text, "").graph;
        // A grafted constant can be spelled like one of the graph's variables.
        if (graph.nodes.size() != written.nodes.size() || graph.edges.size() != written.edges.size())
            graph = {};
        Faults faults(graph, 0);
        for (int node = 0; node < graph.size(); ++node) {
            faults.nodes[node] = m_faults.nodes[written.nodes[node]];
            faults.polarities[node] = m_faults.polarities[written.nodes[node]];
        }
        for (std::size_t edge = 0; edge < graph.edges.size(); ++edge)
            faults.edges[edge] = m_faults.edges[written.edges[edge]];
        faults.words = std::move(m_faults.words);
        return {std::move(graph), std::move(faults)};
    }

    const diagnosis::Evidence& m_evidence;
    const amr::Graph& m_graph;
    const Stock& m_stock;
    Dice& m_dice;
    amr::Draft m_draft;
    Faults m_faults;             ///< by the draft's indices
    std::vector<bool> m_isTaken; ///< per node of the graph: no further edit may touch it
};

} // namespace

FaultyGraph editGraph(const diagnosis::Evidence& evidence, Faults faults, const Stock& stock, int count, Dice& dice) {
    return GraphEditor(evidence, std::move(faults), stock, dice).run(count);
}

} // namespace amrlens::analysis
