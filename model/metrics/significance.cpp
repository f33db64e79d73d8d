#include "model/metrics/significance.h"

#include "model/hub/parallel.h"
#include "model/metrics/resampling.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <stdexcept>
#include <thread>

namespace amrlens::metrics {
namespace {

/// [system][metric][trial]
using Samples = std::vector<std::array<std::vector<double>, allMetrics.size()>>;

Samples samplesFor(std::size_t systems, int trials) {
    Samples samples(systems);
    for (auto& system : samples)
        system.fill(std::vector<double>(std::max(trials, 0)));
    return samples;
}

/// Gives each core a range of the trials, of at least `fewest`.
void shareTrials(int trials, int fewest, unsigned seed, const std::function<void(TrialRange)>& work) {
    const int cores = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
    const int share = std::max(fewest, (trials / cores) + 1);
    hub::inParallel((std::max(trials, 0) + share - 1) / share, [&](std::size_t part) {
        const int first = static_cast<int>(part) * share;
        work({seed, first, std::min(share, trials - first)});
    });
}

/// The score of each resample.
Samples bootstrap(std::span<const Sentences> systems, const Trials& trials, const std::stop_token& stop) {
    Samples scores = samplesFor(systems.size(), trials.bootstrap);
    shareTrials(trials.bootstrap, 32, trials.seed, [&](TrialRange range) {
        const std::vector<std::vector<Statistics>> sums = bootstrapSums(systems, range, stop);
        for (std::size_t system = 0; system < systems.size(); ++system) {
            for (std::size_t metric = 0; metric < allMetrics.size(); ++metric) {
                for (int i = 0; i < range.count; ++i)
                    scores[system][metric][range.first + i] = sums[system][i].corpus(allMetrics[metric]);
            }
        }
    });
    return scores;
}

/// The gap between each system and the baseline after each shuffle.
Samples randomise(std::span<const Sentences> systems, std::span<const Statistics> totals, int baseline,
                  const Trials& trials, const std::stop_token& stop) {
    Samples gaps = samplesFor(systems.size(), trials.randomisation);
    shareTrials(trials.randomisation, 512, trials.seed, [&](TrialRange range) {
        for (int system = 0; system < std::ssize(systems); ++system) {
            if (system == baseline)
                continue;
            const std::vector<Statistics> gains = swapGains(systems[baseline], systems[system], range, stop);
            for (int i = 0; i < range.count; ++i) {
                Statistics a = totals[baseline];
                a += gains[i];
                const Statistics b = totals[system] - gains[i];
                for (std::size_t metric = 0; metric < allMetrics.size(); ++metric)
                    gaps[system][metric][range.first + i] =
                        std::abs(a.corpus(allMetrics[metric]) - b.corpus(allMetrics[metric]));
            }
        }
    });
    return gaps;
}

Interval middle95(std::vector<double> samples, double observed) {
    if (samples.empty())
        return {observed, observed};
    std::ranges::sort(samples);
    const std::size_t tail = samples.size() / 40;
    return {samples[tail], samples[samples.size() - 1 - tail]};
}

double pValue(const std::vector<double>& gaps, double observed) {
    if (observed == 0)
        return 1;
    // Without ties, which sacreBLEU leaves out, a single sentence would make any difference highly significant.
    const auto larger = std::ranges::count_if(gaps, [&](double gap) { return gap >= std::abs(observed) - 1e-9; });
    return static_cast<double>(larger + 1) / static_cast<double>(gaps.size() + 1);
}

/// The sizes of bootstrap differences, moved to a mean of 0 as the null hypothesis has it.
std::vector<double> centredGaps(std::vector<double> differences) {
    std::ranges::transform(differences, differences.begin(), [](double value) { return std::abs(value); });
    const double sum = std::accumulate(differences.begin(), differences.end(), 0.0);
    for (double& gap : differences)
        gap -= sum / static_cast<double>(differences.size());
    return differences;
}

} // namespace

std::vector<std::array<Comparison, 3>> compare(std::span<const Sentences> systems, int baseline, const Trials& trials,
                                               const std::stop_token& stop) {
    if (systems.empty())
        return {};
    if (baseline < 0 || baseline >= std::ssize(systems))
        throw std::invalid_argument("the baseline is not one of the systems");
    std::vector<Statistics> totals;
    for (const Sentences& system : systems) {
        if (system.size() != systems.front().size())
            throw std::invalid_argument("the systems have different numbers of sentences");
        Statistics& total = totals.emplace_back();
        for (const Statistics* sentence : system)
            total += *sentence;
    }
    const Samples scores = bootstrap(systems, trials, stop);
    const Samples gaps = randomise(systems, totals, baseline, trials, stop);
    if (stop.stop_requested())
        return {};

    std::vector<std::array<Comparison, 3>> result(systems.size());
    for (std::size_t system = 0; system < systems.size(); ++system) {
        for (std::size_t metric = 0; metric < allMetrics.size(); ++metric) {
            const double score = totals[system].corpus(allMetrics[metric]);
            const double observed = score - totals[baseline].corpus(allMetrics[metric]);
            std::vector<double> differences = scores[system][metric];
            std::ranges::transform(differences, scores[baseline][metric], differences.begin(), std::minus());
            result[system][metric] = {.score = score,
                                      .interval = middle95(scores[system][metric], score),
                                      .difference = middle95(differences, observed),
                                      .bootstrapP = pValue(centredGaps(differences), observed),
                                      .randomisationP = pValue(gaps[system][metric], observed)};
        }
    }
    return result;
}

std::vector<Sentences> sentencesOf(std::span<const std::vector<Statistics>> systems) {
    std::vector<Sentences> pointers(systems.size());
    for (std::size_t system = 0; system < systems.size(); ++system) {
        for (const Statistics& sentence : systems[system])
            pointers[system].push_back(&sentence);
    }
    return pointers;
}

std::vector<std::array<Comparison, 3>> compare(std::span<const std::vector<Statistics>> systems, int baseline,
                                               const Trials& trials, const std::stop_token& stop) {
    return compare(sentencesOf(systems), baseline, trials, stop);
}

} // namespace amrlens::metrics
