#include "model/analysis/analyser_work.h"

#include <utility>

namespace amrlens::analysis {
namespace {

using Fate = Explanation::Branch::Fate;

/// Empty for the end of the sentence.
std::string outputSpelling(int id, const neural::Vocabulary& vocabulary, const neural::GraphInput& input) {
    return id == vocabulary.frame().end ? "" : vocabulary.spelling(id, input);
}

/// The search's history, with the way to its best output marked.
std::vector<std::vector<Explanation::Branch>>
historyOf(const neural::Generated& found, const neural::Vocabulary& vocabulary, const neural::GraphInput& input) {
    std::vector<std::vector<Explanation::Branch>> steps;
    int chosen = 0;
    for (const std::vector<neural::Branch>& branches : found.history) {
        const std::size_t place = vocabulary.frame().start.size() + steps.size();
        const int before = std::exchange(chosen, -1);
        std::vector<Explanation::Branch>& step = steps.emplace_back();
        for (const auto& [parent, token, score, fate] : branches) {
            const bool isChosen = parent == before && place < found.ids.size() && token == found.ids[place];
            chosen = isChosen ? static_cast<int>(step.size()) : chosen;
            step.push_back({parent, outputSpelling(token, vocabulary, input), score,
                            isChosen ? Fate::Chosen : static_cast<Fate>(fate)});
        }
    }
    return steps;
}

int likeliest(std::span<const float> probabilities) {
    return static_cast<int>(std::ranges::max_element(probabilities) - probabilities.begin());
}

} // namespace

std::vector<Explanation::Recovered> Analyser::recover(const Work& work) const {
    std::vector<int> nodes;
    std::vector<int> anchors;
    for (int node = 0; node < std::ssize(work.input.pointerToken); ++node) {
        if (work.input.pointerToken[node] != amr::none) {
            nodes.push_back(node);
            anchors.push_back(work.input.pointerToken[node]);
        }
    }
    if (nodes.empty() || nodes.size() > Explanation::mostRecovered)
        return {};
    const auto [relations, distances] = m_generator->reconstruct(work.encoded(), anchors);
    std::vector<Explanation::Recovered> recovered;
    for (int pair = 0; pair < relations.rows(); ++pair) {
        const int role = likeliest(relations.row(pair));
        recovered.push_back({nodes[pair / nodes.size()], nodes[pair % nodes.size()],
                             role == 0 ? "" : m_roles.at(role - 1), relations.row(pair)[role],
                             likeliest(distances.row(pair))});
    }
    return recovered;
}

Explanation Analyser::explain(const amr::Graph& graph, const std::string& sentence, const std::stop_token& stop) const {
    constexpr int choices = 6;
    session::Output output{sentence, {}, {}, {}, {}};
    Work work = prepare({&graph, sentence}, output);
    if (!output.error.empty())
        throw std::runtime_error(output.error);
    const neural::Trace trace = m_generator->trace(work.encoded(), output.outputIds, choices);
    const auto spelled = [&](int id) { return outputSpelling(id, *m_vocabulary, work.input); };

    Explanation result;
    for (const int id : output.inputIds)
        result.input.push_back(m_vocabulary->spelling(id, work.input));
    const std::size_t firstRow = Work::firstRowOf(m_search.frame);
    for (std::size_t row = firstRow; row + 1 < output.outputIds.size(); ++row) {
        const int id = output.outputIds[row + 1];
        const int offset = row - firstRow < work.sentence.spans.size() ? work.sentence.spans[row - firstRow].begin
                                                                       : static_cast<int>(sentence.size());
        result.steps.push_back({{spelled(id), trace.probabilities[row]}, offset, {}});
        for (std::size_t i = row * choices; i < (row + 1) * choices; ++i) {
            if (trace.bestTokens[i] != id && trace.bestTokens[i] != m_search.frame.unknown)
                result.steps.back().alternatives.push_back(
                    {spelled(trace.bestTokens[i]), trace.bestProbabilities.values[i]});
        }
    }
    const std::vector<text::Word> words = text::splitWords(sentence);
    result.headsPerLayer = trace.headsPerLayer;
    for (const neural::Matrix& head : trace.heads)
        result.heads.push_back(work.heatOf(words, head, m_search.frame));
    const neural::Generated found =
        search({&work}, {.beams = m_search.beams, .frame = m_search.frame, .withHistory = true}, stop).front();
    for (const auto& [ids, value] : found.hypotheses)
        result.candidates.push_back({m_vocabulary->decode(ids, work.input).text, value});
    result.search = historyOf(found, *m_vocabulary, work.input);
    result.recovered = recover(work);
    return result;
}

} // namespace amrlens::analysis
