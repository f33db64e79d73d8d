#include "model/diagnosis/certainties.h"
#include "model/diagnosis/detectors.h"

namespace amrlens::diagnosis {
namespace {

constexpr std::size_t maxListed = 4;
/// Log-odds from which a node counts as part of a lost branch.
constexpr float probablyLost = -1;

std::string listed(const amr::Graph& graph, const std::vector<int>& nodes) {
    std::string list;
    for (std::size_t i = 0; i < std::min(nodes.size(), maxListed); ++i)
        list += (i > 0 ? ", " : "") + graph.nodes[nodes[i]].written;
    return nodes.size() > maxListed ? list + ", …" : list;
}

class NodeJudge {
public:
    explicit NodeJudge(const Case& known)
        : m_known(known), m_evidence(known.evidence), m_graph(m_evidence.graph), m_verdict(known.verdict),
          m_isUsed(m_evidence.words.size()), m_isReplaced(m_graph.size()) {}

    std::vector<Suspicion> run() {
        std::vector<int> nodes(m_graph.size());
        std::iota(nodes.begin(), nodes.end(), 0);
        std::ranges::stable_sort(nodes, std::greater(), [&](int node) { return fault(node); });
        for (const int node : nodes) {
            if (isSuspect(node) && m_verdict.nodes[node].substituted > 0)
                suspectWrongWord(node);
            if (!m_graph.nodes[node].isConstant())
                suspectPolarity(node);
        }
        suspectLosses();
        return std::move(m_suspicions);
    }

private:
    float fault(int node) const { return m_verdict.nodes[node].fault; }
    /// A node with a word of its own stem is said, whatever else is wrong with it; a negation is its parent's matter.
    bool isSuspect(int node) const {
        const Link* link = m_evidence.mainLink[node];
        const bool isSaid = link && (link->basis == Link::Basis::Inherited
                                         ? link->kind >= MatchKind::Derived
                                         : m_evidence.hasOwnWords(node) && link->kind == MatchKind::Exact);
        // Nor is there doubt about an abstract node whose cue stands where the node belongs.
        const bool isCued = m_evidence.hasOwnWords(node) && link->kind == MatchKind::Cue &&
                            !needsWord(m_graph, node, m_evidence.lexicon) &&
                            m_evidence.fit(node, link->words.begin) > 0.5F;
        // Text without its closing mark may well be a question.
        const bool mayAsk = m_graph.roleOf(node) == ":polarity" && !m_evidence.words.back().isPunctuation();
        return !isSaid && !isCued && !mayAsk && !m_graph.isNegation(node) && !isAddressee(m_graph, node) &&
               fault(node) > negligibleLogOdds;
    }

    std::vector<Clue> wordingClues(int node) const {
        const std::string& written = m_graph.nodes[node].written;
        std::vector<Clue> clues;
        if (const Link* link = m_evidence.mainLink[node]; !link)
            clues.push_back({Clue::Kind::NoLikeWord, {written}});
        else
            clues.push_back({Clue::Kind::DoubtfulWord, {written, m_known.quote(link->words)}});
        if (!m_known.heat.empty())
            clues.push_back({Clue::Kind::Heat, {written, percent(m_known.heat.mass(node))}});
        return clues;
    }

    void suspectWrongWord(int node) {
        const Link* link = m_evidence.mainLink[node];
        const bool mayBeOwnWord = m_evidence.hasOwnWords(node) && needsWord(m_graph, node, m_evidence.lexicon);
        Candidate best;
        for (int word = 0; word < std::ssize(m_evidence.words); ++word) {
            const auto& [fault, substituted] = m_verdict.words[word];
            if (!m_isUsed[word] && (m_evidence.isSpare(word) || (mayBeOwnWord && link->words.begin == word)))
                best.consider(word,
                              probabilityOf(bothOf(fault, substituted)) *
                                  ((isMisspelling(m_evidence, node, word) ? 2 : 0.2F) + m_evidence.fit(node, word)));
        }
        if (best.word == amr::none)
            return;
        const text::Span words = withCompanions(best.word);
        std::fill(m_isUsed.begin() + words.begin, m_isUsed.begin() + words.end, true);
        m_isReplaced[node] = true;
        const amr::Node& item = m_graph.nodes[node];
        Finding finding{.cause = item.isConstant() ? Cause::WrongValue : Cause::WrongWord,
                        .node = node,
                        .span = m_known.spanOf(words),
                        .details = {item.written, m_known.quote(words)},
                        .clues = wordingClues(node)};
        if (const float fit = m_evidence.fit(node, best.word); fit > 0)
            finding.clues.push_back({Clue::Kind::Fit, {m_known.quote(words), item.written, percent(fit)}});
        // The other parts of a wrong name are the same fault.
        std::vector<int> nodes{node};
        if (node > 0 && m_graph.roleOf(m_graph.parentOf(node)) == ":name") {
            const int name = m_graph.parentOf(node);
            nodes = {node, name, m_graph.parentOf(name)};
            for (const int edge : m_graph.nodes[name].edges)
                nodes.push_back(m_graph.edges[edge].child);
            for (const int part : nodes)
                m_isReplaced[part] = true;
        }
        m_suspicions.push_back({std::move(finding), fault(node), std::move(nodes), words});
    }

    /// With its neighbours that are more likely a part of the same wrong wording than an addition.
    text::Span withCompanions(int word) const {
        const auto belongs = [&](int other) {
            return other >= 0 && other < std::ssize(m_evidence.words) && !m_isUsed[other] &&
                   m_evidence.isContentWord(other) && !m_evidence.wordReadings[other].link &&
                   m_verdict.words[other].substituted > 0 &&
                   (m_evidence.reading.related(word, other) < 0.5F || m_evidence.words[other].form.ends_with("illion"));
        };
        text::Span range{word, word + 1};
        while (belongs(range.begin - 1))
            --range.begin;
        while (belongs(range.end))
            ++range.end;
        return range;
    }

    void suspectPolarity(int node) {
        const float logOdds = m_verdict.polarities[node];
        const Link* link = m_evidence.mainLink[node];
        if (logOdds < negligibleLogOdds || (!link && fault(node) > probablyLost))
            return;
        const std::string& written = m_graph.nodes[node].written;
        if (const int polarity = m_graph.childOf(node, ":polarity");
            polarity != amr::none && m_graph.isNegation(polarity)) {
            Finding finding{.cause = Cause::NegationLost,
                            .node = node,
                            .span = link ? m_known.spanOf(link->words) : text::Span(),
                            .details = {written}};
            const Link* elsewhere = m_evidence.mainLink[polarity];
            if (elsewhere)
                finding.clues.push_back({Clue::Kind::DoubtfulWord, {":polarity -", m_known.quote(elsewhere->words)}});
            else
                finding.clues.push_back({Clue::Kind::NoLikeWord, {":polarity -"}});
            m_suspicions.push_back(
                {std::move(finding), logOdds, {polarity}, elsewhere ? elsewhere->words : text::Span()});
            return;
        }
        Candidate best;
        for (int word = 0; link && word < std::ssize(m_evidence.words); ++word) {
            // "Nowhere" may be a concept of its own.
            const Link* owner = m_evidence.wordReadings[word].link;
            if (m_evidence.isNegationWord(word) &&
                (!owner || m_graph.nodes[owner->node].label != m_evidence.words[word].form)) {
                const float nearness = 0.1F / static_cast<float>(1 + std::abs(word - link->words.begin));
                best.consider(word, m_evidence.reading.related(link->words.begin, word) + nearness);
            }
        }
        if (best.word != amr::none)
            m_suspicions.push_back(addedNegation(m_known, best.word, node, logOdds));
    }

    void suspectLosses() {
        std::vector<bool> branchSaid(m_graph.size());
        std::vector<bool> branchLost(m_graph.size());
        const auto isLost = [&](int node) {
            return isSuspect(node) && !m_isReplaced[node] && fault(node) > probablyLost;
        };
        for (int node = m_graph.size() - 1; node >= 0; --node) {
            const bool hasWords =
                m_evidence.hasOwnWords(node) && (m_evidence.isContentWord(m_evidence.mainLink[node]->words.begin) ||
                                                 needsWord(m_graph, node, m_evidence.lexicon));
            branchSaid[node] = branchSaid[node] || m_isReplaced[node] || (hasWords && !isLost(node));
            branchLost[node] = branchLost[node] || isLost(node);
            if (node > 0) {
                const int parent = m_graph.parentOf(node);
                branchSaid[parent] = branchSaid[parent] || branchSaid[node];
                branchLost[parent] = branchLost[parent] || branchLost[node];
            }
        }

        // A node that needs no word is lost with its branch: the city, when its name is.
        std::vector<int> top(m_graph.size(), amr::none);
        std::map<int, std::vector<int>> groups;
        for (int node = 0; node < m_graph.size(); ++node) {
            const int above = node > 0 ? top[m_graph.parentOf(node)] : amr::none;
            const bool isSilent =
                !branchSaid[node] &&
                (above != amr::none || (branchLost[node] && !needsWord(m_graph, node, m_evidence.lexicon)));
            if (isLost(node) || isSilent) {
                top[node] = above == amr::none ? node : above;
                groups[top[node]].push_back(node);
            } else if (isSuspect(node) && !m_isReplaced[node]) {
                groups[node].push_back(node);
            }
        }
        for (auto& [node, members] : groups) {
            const int surest = std::ranges::max(members, {}, [&](int member) { return fault(member); });
            Finding finding{.cause = Cause::NodeLost,
                            .node = node,
                            .details = {m_graph.nodes[node].written},
                            .clues = wordingClues(surest)};
            std::vector<int> under;
            std::copy_if(members.begin() + 1, members.end(), std::back_inserter(under),
                         [&](int member) { return needsWord(m_graph, member, m_evidence.lexicon); });
            if (!under.empty()) {
                finding.cause = Cause::BranchLost;
                finding.details.push_back(listed(m_graph, under));
            }
            m_suspicions.push_back({std::move(finding), fault(surest), std::move(members), {}});
        }
    }

    const Case& m_known;
    const Evidence& m_evidence;
    const amr::Graph& m_graph;
    const Verdict& m_verdict;
    std::vector<bool> m_isUsed;     ///< per word: it is some node's wrong word
    std::vector<bool> m_isReplaced; ///< per node: it has one
    std::vector<Suspicion> m_suspicions;
};

} // namespace

std::vector<Suspicion> suspectNodes(const Case& known) {
    return NodeJudge(known).run();
}

} // namespace amrlens::diagnosis
