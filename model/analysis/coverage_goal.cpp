#include "model/analysis/coverage_goal.h"

#include "model/diagnosis/matching.h"

namespace amrlens::analysis {
namespace {

/// Room for an ending that is a token of its own, and for stray attention.
constexpr float slack = 0.5F;

} // namespace

neural::CoverageGoal coverageGoal(const amr::Graph& graph, const neural::GraphInput& input,
                                  const neural::Vocabulary& vocabulary, const text::Lexicon& lexicon) {
    std::vector<float> mentions(graph.size(), 1);
    for (const amr::Edge& edge : graph.edges)
        mentions[edge.child] += edge.reentrant ? 1 : 0;
    neural::CoverageGoal goal{input.nodeOfToken, {}};
    for (int node = 0; node < graph.size(); ++node) {
        const auto tokens =
            static_cast<float>(vocabulary.tokensIn(std::string(amr::withoutSense(graph.nodes[node].label))));
        goal.nodes.push_back(
            {diagnosis::needsWord(graph, node, lexicon) ? 1.0F : 0.0F, (tokens * mentions[node]) + slack});
    }
    return goal;
}

} // namespace amrlens::analysis
