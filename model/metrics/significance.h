#pragma once

#include "model/metrics/scorer.h"

#include <stop_token>

namespace amrlens::metrics {

struct Interval {
    double low = 0;
    double high = 0;
};

/// One system's corpus score in one metric, and how it stands to the baseline's.
struct Comparison {
    double score = 0;
    Interval interval;   ///< 95% bootstrap
    Interval difference; ///< of this system less the baseline, paired
    double bootstrapP = 1;
    double randomisationP = 1;
};

/// 0 skips a test: its p-value stays 1, and without the bootstrap each interval is the observed value alone.
struct Trials {
    int bootstrap = 1000;
    int randomisation = 10000;
    unsigned seed = 12345;
};

/// One system's sentences, which stay where they are: a large corpus has no room for a copy.
using Sentences = std::vector<const Statistics*>;

std::vector<Sentences> sentencesOf(std::span<const std::vector<Statistics>> systems);

/// result[system][metric]. Each system has one Statistics for each of the same sentences, or std::invalid_argument is
/// thrown. P-values are against systems[baseline], as sacreBLEU's --paired-bs and --paired-ar define them, except that
/// ties count. Blocks, and uses all cores; the draws depend on neither the platform nor the number of threads.
/// Returns early, with nothing, when stopped.
std::vector<std::array<Comparison, 3>> compare(std::span<const Sentences> systems, int baseline,
                                               const Trials& trials = {}, const std::stop_token& stop = {});
std::vector<std::array<Comparison, 3>> compare(std::span<const std::vector<Statistics>> systems, int baseline,
                                               const Trials& trials = {}, const std::stop_token& stop = {});

} // namespace amrlens::metrics
