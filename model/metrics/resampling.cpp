#include "model/metrics/resampling.h"

#include <algorithm>

namespace amrlens::metrics {
namespace {

/// SplitMix64 (Steele, Lea and Flood 2014), which can jump to any place in its sequence.
std::uint64_t randomAt(std::uint64_t stream, std::uint64_t place) {
    std::uint64_t bits = stream + ((place + 1) * 0x9E3779B97F4A7C15U);
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

std::uint64_t streamOf(TrialRange trials, int trial) {
    return randomAt(randomAt(trials.seed, 0), trials.first + trial);
}

constexpr std::size_t blockSize = 256;

/// Where nearly all the time goes. The sum stays in registers, and the rows in cache.
template <typename Indices>
void addRows(Statistics& total, const Statistics* rows, const Indices& indices) {
    Statistics sum = total;
    for (const std::size_t index : indices)
        sum += rows[index];
    total = sum;
}

} // namespace

Statistics operator-(Statistics a, const Statistics& b) {
    for (std::size_t i = 0; i < a.counts.size(); ++i)
        a.counts[i] -= b.counts[i];
    return a;
}

std::vector<std::vector<Statistics>> bootstrapSums(std::span<const Sentences> systems, TrialRange trials,
                                                   const std::stop_token& stop) {
    // The draws of a batch of trials are sorted into blocks of sentences, so that each block is fetched once a batch.
    constexpr int batchSize = 32;
    const std::size_t sentences = systems.front().size();
    const std::size_t blocks = (sentences + blockSize - 1) / blockSize;
    std::vector<std::vector<std::uint16_t>> drawn(batchSize * blocks);
    std::vector<Statistics> rows(blockSize);
    std::vector sums(systems.size(), std::vector<Statistics>(trials.count));
    for (int first = 0; first < trials.count && !stop.stop_requested(); first += batchSize) {
        const int batch = std::min(batchSize, trials.count - first);
        std::ranges::for_each(drawn, [](auto& indices) { indices.clear(); });
        for (int trial = 0; trial < batch; ++trial) {
            const std::uint64_t stream = streamOf(trials, first + trial);
            for (std::size_t draw = 0; draw < sentences; ++draw) {
                const std::uint64_t sentence = ((randomAt(stream, draw) >> 32U) * sentences) >> 32U;
                drawn[(trial * blocks) + (sentence / blockSize)].push_back(sentence % blockSize);
            }
        }
        for (std::size_t system = 0; system < systems.size(); ++system) {
            for (std::size_t block = 0; block < blocks; ++block) {
                for (std::size_t i = block * blockSize; i < std::min((block + 1) * blockSize, sentences); ++i)
                    rows[i % blockSize] = *systems[system][i];
                for (int trial = 0; trial < batch; ++trial)
                    addRows(sums[system][first + trial], rows.data(), drawn[(trial * blocks) + block]);
            }
        }
    }
    return sums;
}

std::vector<Statistics> swapGains(const Sentences& from, const Sentences& to, TrialRange trials,
                                  const std::stop_token& stop) {
    // With the gain of every subset of eight sentences in a table, a random byte settles all eight in one addition.
    constexpr std::size_t groupSize = 8;
    constexpr std::size_t subsets = 1U << groupSize;
    constexpr std::size_t groups = 64 / groupSize;
    std::vector<Statistics> table(groups * subsets);
    std::vector<Statistics> gains(trials.count);
    std::vector<std::uint64_t> streams(trials.count);
    for (int trial = 0; trial < trials.count; ++trial)
        streams[trial] = ~streamOf(trials, trial);

    for (std::size_t first = 0; first < from.size() && !stop.stop_requested(); first += groups * groupSize) {
        for (std::size_t i = 0; i < groups * groupSize; ++i) {
            const Statistics gain = first + i < from.size() ? *to[first + i] - *from[first + i] : Statistics{};
            Statistics* rows = &table[i / groupSize * subsets];
            const std::size_t bit = 1U << (i % groupSize);
            for (std::size_t subset = 0; subset < bit; ++subset) {
                Statistics sum = gain;
                rows[bit + subset] = sum += rows[subset];
            }
        }
        for (int trial = 0; trial < trials.count; ++trial) {
            const std::uint64_t coins = randomAt(streams[trial], first);
            std::array<std::size_t, groups> rows{};
            for (std::size_t group = 0; group < groups; ++group)
                rows[group] = (group * subsets) + ((coins >> (group * groupSize)) % subsets);
            addRows(gains[trial], table.data(), rows);
        }
    }
    return gains;
}

} // namespace amrlens::metrics
