#include "model/neural/beam_search.h"

#include "model/neural/to_matrix.h"

namespace amrlens::neural {
namespace {

constexpr int extraLength = 32;

/// As topk(), which compares one number at a time. The best are in the blocks with the highest maxima, and those
/// vectorise.
std::pair<at::Tensor, at::Tensor> bestOfRows(const at::Tensor& scores, std::int64_t count) {
    constexpr std::int64_t block = 64;
    const std::int64_t blocks = scores.size(1) / block;
    if (blocks <= 2 * count) {
        const auto [best, columns] = scores.topk(count);
        return {best, columns};
    }
    const at::Tensor all = at::arange(scores.size(1), scores.options().dtype(at::kLong));
    const at::Tensor highest =
        std::get<1>(scores.narrow(1, 0, blocks * block).unflatten(1, {blocks, block}).amax(2).topk(count));
    const at::Tensor columns = at::cat({((highest.unsqueeze(2) * block) + all.narrow(0, 0, block)).flatten(1),
                                        all.slice(0, blocks * block).expand({scores.size(0), -1})},
                                       1);
    const auto [best, places] = scores.gather(1, columns).topk(count);
    return {best, columns.gather(1, places)};
}

struct Beam {
    text::TokenIds ids;
    float score = 0;
    std::vector<float> coverage; ///< per node of the goal
    int row = 0;                 ///< its parent's row in the last step
    int branch = 0;              ///< its place in the history's last step
};

/// One step's likeliest tokens for the beams of one source.
struct Continuations {
    int firstRow = 0;
    Matrix scores;           ///< beams by tokens: log-probabilities
    std::vector<int> tokens; ///< likewise
    Matrix attention;        ///< a row over the source for each of those; empty without a goal
};

/// The search for one source.
class Search {
public:
    Search(std::size_t index, const CoverageGoal* goal, const hub::Decoding& decoding, const SearchOptions& options,
           int maxLength)
        : m_index(index), m_goal(goal), m_decoding(decoding), m_frame(&options.frame),
          m_withHistory(options.withHistory), m_width(options.beams), m_maxLength(maxLength),
          m_beams{{options.frame.start, 0, std::vector<float>(goal ? goal->nodes.size() : 0), 0}} {}

    std::size_t index() const { return m_index; }
    bool hasGoal() const { return m_goal != nullptr; }
    const std::vector<Beam>& beams() const { return m_beams; }
    Generated result() const { return {m_finished.front().ids, {}, m_finished, m_history}; }

    /// Returns whether to go on.
    bool advance(const Continuations& continuations) {
        const float divisor = std::pow(static_cast<float>(m_beams.front().ids.size()), m_decoding.lengthPenalty);
        std::vector<Beam> candidates = extended(continuations);
        std::ranges::stable_sort(candidates, std::greater(), &Beam::score);

        m_beams.clear();
        std::vector<Branch> branches;
        for (std::size_t rank = 0; rank < std::min(candidates.size(), 2 * m_width); ++rank) {
            Beam& beam = candidates[rank];
            Branch& branch = branches.emplace_back(
                Branch{std::exchange(beam.branch, static_cast<int>(rank)), beam.ids.back(), beam.score});
            if (branch.token != m_frame->end && m_beams.size() < m_width) {
                branch.fate = Branch::Fate::Kept;
                m_beams.push_back(std::move(beam));
            } else if (branch.token == m_frame->end && rank < m_width) {
                branch.fate = Branch::Fate::Finished;
                m_finished.push_back({std::move(beam.ids), (beam.score - fullReward()) / divisor});
            }
        }
        if (m_withHistory)
            m_history.push_back(std::move(branches));
        std::ranges::stable_sort(m_finished, std::greater(), &Hypothesis::score);
        m_finished.resize(std::min(m_finished.size(), m_width));
        return !m_beams.empty() &&
               (m_finished.size() < m_width ||
                (!m_frame->stopsEarly && (m_beams.front().score - fullReward()) / divisor > m_finished.back().score));
    }

private:
    std::vector<Beam> extended(const Continuations& continuations) const {
        const bool mustEnd = std::ssize(m_beams.front().ids) + 1 >= m_maxLength;
        const int choices = continuations.scores.columns;
        std::vector<Beam> result;
        for (int parent = 0; parent < std::ssize(m_beams); ++parent) {
            for (int i = parent * choices; i < (parent * choices) + (mustEnd ? 1 : choices); ++i) {
                Beam& beam = result.emplace_back(m_beams[parent]);
                beam.row = continuations.firstRow + parent;
                beam.ids.push_back(mustEnd ? m_frame->end : continuations.tokens[i]);
                beam.score += mustEnd ? 0 : continuations.scores.values[i];
                if (m_goal && beam.ids.back() != m_frame->end)
                    cover(beam, continuations.attention.row(i));
            }
        }
        return result;
    }

    void cover(Beam& beam, std::span<const float> attention) const {
        beam.score -= worthOf(beam.coverage);
        for (std::size_t token = 0; token < attention.size(); ++token) {
            if (const int node = m_goal->nodeOfToken[token]; node >= 0)
                beam.coverage[node] += attention[token];
        }
        beam.score += worthOf(beam.coverage);
    }

    float worthOf(const std::vector<float>& coverage) const {
        float worth = 0;
        for (std::size_t node = 0; node < coverage.size(); ++node) {
            const auto [least, most] = m_goal->nodes[node];
            worth += (m_decoding.coverageReward * std::min(coverage[node], least)) -
                     (m_decoding.repetitionCost * std::max(coverage[node] - most, 0.0F));
        }
        return worth;
    }

    /// Finished scores count from that of full coverage, so that they stay negative and the length penalty keeps its
    /// sense.
    float fullReward() const {
        float least = 0;
        for (std::size_t node = 0; m_goal && node < m_goal->nodes.size(); ++node)
            least += m_goal->nodes[node].least;
        return m_decoding.coverageReward * least;
    }

    std::size_t m_index;
    const CoverageGoal* m_goal;
    hub::Decoding m_decoding;
    const Frame* m_frame;
    bool m_withHistory;
    std::size_t m_width;
    int m_maxLength;
    std::vector<Beam> m_beams;
    std::vector<Hypothesis> m_finished;
    std::vector<std::vector<Branch>> m_history;
};

} // namespace

std::vector<Generated> beamSearch(const Network& network, std::vector<Source> sources,
                                  std::span<const CoverageGoal> goals, const SearchOptions& options, int maxTokens,
                                  const std::stop_token& stop) {
    const at::Device device = sources.front().states.device();
    std::vector<Generated> outputs(sources.size());
    std::vector<Search> searches;
    for (const Source& source : sources) {
        const int wanted = options.maxLength > 0
                               ? options.maxLength
                               : static_cast<int>(source.states.size(0) + std::ssize(options.prefix)) + extraLength;
        searches.emplace_back(searches.size(), goals.empty() ? nullptr : &goals[searches.size()], network.decoding(),
                              options, std::min(wanted, maxTokens));
    }
    DecoderCache cache;
    cache.parents = at::arange(std::ssize(sources), at::TensorOptions(device).dtype(at::kLong));
    const text::TokenIds& start = options.frame.start;
    for (const int given : std::span(start).first(start.size() - 1))
        network.decode(std::vector<text::TokenIds>(sources.size(), {given}), sources, &cache);

    while (!searches.empty()) {
        hub::throwIfCancelled(stop);
        std::vector<text::TokenIds> lastTokens;
        for (const Search& search : searches) {
            lastTokens.emplace_back();
            for (const Beam& beam : search.beams())
                lastTokens.back().push_back(beam.ids.back());
        }
        const Decoded decoded = network.decode(lastTokens, sources, &cache);
        const at::Tensor scores = network.nextLogits(decoded, sources).log_softmax(1);
        if (options.frame.unknown >= 0)
            scores.select(1, options.frame.unknown).fill_(-std::numeric_limits<float>::infinity());
        if (cache.steps() + 1 < options.minLength)
            scores.select(1, options.frame.end).fill_(-std::numeric_limits<float>::infinity());
        // At most one of a beam's continuations ends it, so one more than the width fills the next step.
        auto [topScores, topTokens] = bestOfRows(scores, std::min<std::int64_t>(options.beams + 1, scores.size(1)));
        if (const std::int64_t written = cache.steps() - std::ssize(start); written < std::ssize(options.prefix)) {
            topTokens = at::full_like(topTokens.narrow(1, 0, 1), options.prefix[written]);
            topScores = scores.gather(1, topTokens);
        }

        std::vector<Search> going;
        std::vector<Source> goingSources;
        std::vector<int> parents;
        int row = 0;
        for (std::size_t i = 0; i < searches.size(); ++i) {
            Search& search = searches[i];
            const auto beams = static_cast<int>(search.beams().size());
            const at::Tensor tokens = topTokens.narrow(0, row, beams);
            Continuations continuations{row, toMatrix(topScores.narrow(0, row, beams)), toVector<int>(tokens), {}};
            if (search.hasGoal())
                continuations.attention =
                    toMatrix(network.credit(decoded.attention[i], tokens, sources[i], true).flatten(0, 1));
            row += beams;
            if (!search.advance(continuations)) {
                outputs[search.index()] = search.result();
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
