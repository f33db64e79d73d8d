#pragma once

#include "model/text/span.h"

#include <cstdint>
#include <span>
#include <vector>

namespace amrlens::metrics {

enum class Module : std::uint8_t { Exact, Stem, Synonym, Paraphrase };

/// Words of the reference and of the hypothesis that a module takes to agree.
struct Match {
    text::Span reference;
    text::Span hypothesis;
    Module module = Module::Exact;
};

/// The matches that METEOR 1.5's beam search picks, in the order of the reference. `candidates` are ordered by their
/// first reference word; their order beyond that breaks ties.
std::vector<Match> align(std::span<const Match> candidates, int referenceLength, int hypothesisLength);

} // namespace amrlens::metrics
