#pragma once

#include "model/metrics/significance.h"

namespace amrlens::metrics {

/// The draws of a trial follow from the seed and its number alone, so trials may be shared among threads in any way.
/// When stopped, both functions return early with sums that mean nothing.
struct TrialRange {
    unsigned seed = 0;
    int first = 0;
    int count = 0;
};

/// result[system][trial]: the sum over sentences drawn with replacement, the same ones for every system.
std::vector<std::vector<Statistics>> bootstrapSums(std::span<const Sentences> systems, TrialRange trials,
                                                   const std::stop_token& stop);

/// For each trial, what `from` gains when a coin decides for each sentence whether it is swapped with that of `to`.
std::vector<Statistics> swapGains(const Sentences& from, const Sentences& to, TrialRange trials,
                                  const std::stop_token& stop);

Statistics operator-(Statistics a, const Statistics& b);

} // namespace amrlens::metrics
