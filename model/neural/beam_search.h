#pragma once

#include "model/neural/generator.h"
#include "model/neural/network.h"

namespace amrlens::neural {

/// The finished outputs for each source, the best first, by the rules of transformers' beam search with a
/// forced end. With `goals`, one for each source, a beam's score also has its
/// coverage. A source leaves the batch as soon as it is done.
std::vector<Generated> beamSearch(const Network& network, std::vector<Source> sources,
                                  std::span<const CoverageGoal> goals, const SearchOptions& options, int maxTokens,
                                  const std::stop_token& stop);

} // namespace amrlens::neural
