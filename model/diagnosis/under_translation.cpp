#include "model/diagnosis/detectors.h"

#include <map>

namespace amrlens::diagnosis {
namespace {

constexpr std::size_t maxListed = 4;

/// Whether the node's only words are those of another node with the same label.
bool borrowsTwinsWords(const Evidence& evidence, int node) {
    const Link* link = evidence.linkOf(node);
    return link && link->basis == Link::Basis::Shared && std::ranges::any_of(evidence.links, [&](const Link& other) {
               return other.basis == Link::Basis::Own && other.words == link->words &&
                      evidence.graph->nodes[other.node].label == evidence.graph->nodes[node].label;
           });
}

/// How much one node without words speaks for a loss.
double weightOf(const Evidence& evidence, int node) {
    const amr::Node& lost = evidence.graph->nodes[node];
    const bool isPlain = lost.isConstant() || !evidence.lexicon->use(lost.label);
    double weight = isPlain && !evidence.lexicon->isFunctionWord(std::string(amr::withoutSense(lost.label))) ? 1 : 0.55;
    if (evidence.linkOf(node))
        weight *= 0.3;
    // One word may stand for a noun and the predicate that describes it: "drawing" for a picture that is drawn.
    if (std::ranges::any_of(lost.edges, [&](int index) {
            const amr::Edge& edge = evidence.graph->edges[index];
            const Link* link = evidence.linkOf(edge.child);
            return edge.inverted && link && link->basis == Link::Basis::Own;
        }))
        weight *= 0.45;
    // Attention from words that no other node explains suggests a wording that the lexicon does not know.
    double spareHeat = 0;
    for (int word = 0; word < evidence.heat.words && !evidence.isRefuted[node]; ++word)
        spareHeat += evidence.isLinked[word] ? 0 : evidence.heat.at(node, word);
    return weight * (1 - (0.6 * std::min(spareHeat, 1.0)));
}

std::string listed(const amr::Graph& graph, const std::vector<int>& nodes) {
    std::string list;
    for (std::size_t i = 0; i < std::min(nodes.size(), maxListed); ++i)
        list += (i > 0 ? ", " : "") + graph.nodes[nodes[i]].written;
    return nodes.size() > maxListed ? list + ", …" : list;
}

} // namespace

std::vector<Finding> findLostNodes(const Evidence& evidence) {
    const amr::Graph& graph = *evidence.graph;
    std::vector<bool> said(graph.size());
    std::vector<bool> branchSaid(graph.size());
    for (int node = graph.size() - 1; node >= 0; --node) {
        const Link* link = evidence.linkOf(node);
        // A comma that could be `and` says nothing of the branch below it.
        const bool isWeak = link && link->kind == MatchKind::Cue && !needsWord(graph, node, *evidence.lexicon);
        const bool inherited = link && link->basis == Link::Basis::Inherited;
        said[node] = link && !isWeak && (inherited ? branchSaid[node] : !borrowsTwinsWords(evidence, node));
        branchSaid[node] = branchSaid[node] || said[node];
        if (node > 0 && branchSaid[node])
            branchSaid[graph.parentOf(node)] = true;
    }

    std::vector<int> top(graph.size(), amr::none);
    std::map<int, std::vector<int>> lostUnder;
    for (int node = 0; node < graph.size(); ++node) {
        const bool isLost = !said[node] && !graph.isNegation(node) && needsWord(graph, node, *evidence.lexicon);
        if (!isLost && branchSaid[node])
            continue;
        const int above = node > 0 ? top[graph.parentOf(node)] : amr::none;
        top[node] = above == amr::none ? node : above;
        if (isLost)
            lostUnder[top[node]].push_back(node);
    }

    int spareWords = 0;
    for (int word = 0; word < std::ssize(evidence.words); ++word)
        spareWords += evidence.isContentWord(word) && !evidence.isLinked[word] ? 1 : 0;
    std::vector<Finding> findings;
    for (auto& [node, lost] : lostUnder) {
        double weight = 0;
        for (const int member : lost)
            weight += weightOf(evidence, member);
        // Spare words may be a paraphrase of what seems lost.
        const double logOdds = 1.5 + (2.2 * std::log(weight)) - (0.35 * std::min(spareWords, 2));
        std::erase(lost, node);
        Finding finding{
            Cause::NodeLost, node, amr::none, {}, confidenceOf(std::min(logOdds, 4.0)), {graph.nodes[node].written}};
        if (!lost.empty()) {
            finding.cause = Cause::BranchLost;
            finding.details.push_back(listed(graph, lost));
        }
        findings.push_back(std::move(finding));
    }
    return findings;
}

} // namespace amrlens::diagnosis
