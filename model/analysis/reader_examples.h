#pragma once

#include "model/amr/reader.h"
#include "model/neural/training.h"
#include "model/text/bpe.h"
#include "model/text/lexicon.h"
#include "model/text/words.h"

#include <span>

namespace amrlens::analysis {

/// Role reader examples: pairs of words, labelled with the graph's role between them or with none. Pairs that the
/// alignment leaves in doubt are left out. When `roles` is empty, it receives those that occur `minCount` times.
std::vector<neural::Example> readerExamples(std::span<const amr::Entry> entries, const text::Bpe& bpe,
                                            const text::Lexicon& lexicon, int minCount,
                                            std::vector<std::string>& roles);

} // namespace amrlens::analysis
