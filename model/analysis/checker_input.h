#pragma once

#include "model/diagnosis/evidence.h"
#include "model/diagnosis/verdict.h"
#include "model/neural/example.h"
#include "model/neural/generator.h"
#include "model/text/bpe.h"

namespace amrlens::analysis {

/// Where a graph and a sentence stand among the checker's items: the top, each edge's child, then the words.
/// :wiki links and repeated triples have none.
struct CheckerItems {
    CheckerItems(const amr::Graph& graph, int words);

    int ofWord(int word) const { return firstWord + word; }

    std::vector<int> ofNode; ///< amr::none for no item
    std::vector<int> ofEdge;
    int firstWord = 1;
    int count = 0;
};

/// The evidence as the checker reads it. `roles` are the checker's own.
neural::Example checkerInput(const diagnosis::Evidence& evidence, const text::Bpe& bpe,
                             std::span<const std::string> roles);

diagnosis::Verdict verdictOf(const diagnosis::Evidence& evidence, const neural::Matrix& answers);

} // namespace amrlens::analysis
