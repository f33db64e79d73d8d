#pragma once

#include "model/diagnosis/matching.h"

namespace amrlens::diagnosis {

/// Cues between nodes and words that have no match in `known`: initials ("CEO"), abbreviations ("Calif."), and a
/// name or number fused with a neighbour's first letters ("pAKT").
std::vector<Match> findShortForms(const amr::Graph& graph, const std::vector<text::Word>& words,
                                  const std::vector<Match>& known, const text::Lexicon& lexicon);

} // namespace amrlens::diagnosis
