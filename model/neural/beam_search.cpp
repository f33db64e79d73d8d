#include "model/neural/beam_search.h"

namespace amrlens::neural {
namespace {

constexpr int extraLength = 32;

struct Beam {
    text::TokenIds ids;
    float score = 0;
    int row = 0; ///< its parent's row in the last step
};

struct Candidate {
    float score = 0;
    int beam = 0;
    int token = 0;
};

/// The search for one source.
class Search {
public:
    Search(std::size_t index, const SearchOptions& options, int maxLength)
        : m_index(index), m_options(&options), m_maxLength(maxLength) {}

    std::size_t index() const { return m_index; }
    const std::vector<Beam>& beams() const { return m_beams; }
    const text::TokenIds& best() const { return m_finished.front().ids; }

    /// Takes the best continuations of the beams, whose rows start at `firstRow`. Returns whether to go on.
    bool advance(std::vector<Candidate> candidates, int firstRow) {
        const auto width = static_cast<std::size_t>(m_options->beams);
        const auto length = static_cast<int>(m_beams.front().ids.size());
        const float divisor = std::pow(static_cast<float>(length), m_options->lengthPenalty);
        if (length + 1 >= m_maxLength) {
            candidates.clear();
            for (int beam = 0; beam < std::ssize(m_beams); ++beam)
                candidates.push_back({m_beams[beam].score, beam, text::Bpe::end});
        }
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);

        std::vector<Beam> next;
        for (std::size_t rank = 0; rank < candidates.size() && next.size() < width; ++rank) {
            const Candidate& candidate = candidates[rank];
            Beam beam{m_beams[candidate.beam].ids, candidate.score, firstRow + candidate.beam};
            beam.ids.push_back(candidate.token);
            if (candidate.token != text::Bpe::end) {
                next.push_back(std::move(beam));
            } else if (rank < width) {
                beam.score /= divisor;
                m_finished.push_back(std::move(beam));
            }
        }
        std::ranges::stable_sort(m_finished, std::greater(), &Beam::score);
        m_finished.resize(std::min(m_finished.size(), width));
        m_beams = std::move(next);
        return !m_beams.empty() &&
               (m_finished.size() < width || m_beams.front().score / divisor > m_finished.back().score);
    }

private:
    std::size_t m_index;
    const SearchOptions* m_options;
    int m_maxLength;
    std::vector<Beam> m_beams{{{text::Bpe::end, text::Bpe::begin}, 0, 0}};
    std::vector<Beam> m_finished;
};

} // namespace

std::vector<text::TokenIds> beamSearch(const GeneratorNetwork& network, std::vector<Source> sources,
                                       const SearchOptions& options, int maxTokens, const std::stop_token& stop) {
    const at::Device device = sources.front().states.device();
    std::vector<text::TokenIds> outputs(sources.size());
    std::vector<Search> searches;
    for (const Source& source : sources) {
        const int wanted =
            options.maxLength > 0 ? options.maxLength : static_cast<int>(source.states.size(0)) + extraLength;
        searches.emplace_back(searches.size(), options, std::min(wanted, maxTokens));
    }
    DecoderCache cache;
    network.decode(std::vector<text::TokenIds>(sources.size(), {text::Bpe::end}), sources, &cache);
    cache.parents = at::arange(std::ssize(sources), at::TensorOptions(device).dtype(at::kLong));

    while (!searches.empty()) {
        hub::throwIfCancelled(stop);
        std::vector<text::TokenIds> lastTokens;
        for (const Search& search : searches) {
            lastTokens.emplace_back();
            for (const Beam& beam : search.beams())
                lastTokens.back().push_back(beam.ids.back());
        }
        const at::Tensor scores =
            network.logits(network.decode(lastTokens, sources, &cache).hidden.states).log_softmax(1);
        if (cache.steps() + 1 < options.minLength)
            scores.select(1, text::Bpe::end).fill_(-std::numeric_limits<float>::infinity());
        // At most one of a beam's continuations ends it, so one more than the width is always enough.
        const auto [topScores, topTokens] = scores.topk(std::min<std::int64_t>(options.beams + 1, scores.size(1)));
        const at::Tensor scoresOnCpu = topScores.cpu();
        const at::Tensor tokensOnCpu = topTokens.cpu();
        const auto score = scoresOnCpu.accessor<float, 2>();
        const auto token = tokensOnCpu.accessor<std::int64_t, 2>();

        std::vector<Search> going;
        std::vector<Source> goingSources;
        std::vector<int> parents;
        int row = 0;
        for (std::size_t i = 0; i < searches.size(); ++i) {
            Search& search = searches[i];
            const int firstRow = row;
            std::vector<Candidate> candidates;
            for (const Beam& beam : search.beams()) {
                for (int k = 0; k < score.size(1); ++k)
                    candidates.push_back({beam.score + score[row][k], row - firstRow, static_cast<int>(token[row][k])});
                ++row;
            }
            if (!search.advance(std::move(candidates), firstRow)) {
                outputs[search.index()] = search.best();
                continue;
            }
            for (const Beam& beam : search.beams())
                parents.push_back(beam.row);
            going.push_back(std::move(search));
            goingSources.push_back(std::move(sources[i]));
        }
        searches = std::move(going);
        sources = std::move(goingSources);
        cache.parents = indexTensor(parents, device);
    }
    return outputs;
}

} // namespace amrlens::neural
