#pragma once

#include "model/neural/generator.h"
#include "model/neural/vocabulary.h"
#include "model/text/lexicon.h"

namespace amrlens::analysis {

/// What beam search should cover of a graph. A node that needs a word wants one token's attention. Any node may
/// have that of as many tokens as its label takes, for each time that the graph mentions it.
neural::CoverageGoal coverageGoal(const amr::Graph& graph, const neural::GraphInput& input,
                                  const neural::Vocabulary& vocabulary, const text::Lexicon& lexicon);

} // namespace amrlens::analysis
