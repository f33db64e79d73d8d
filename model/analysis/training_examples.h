#pragma once

#include "model/amr/reader.h"
#include "model/neural/training.h"
#include "model/neural/vocabulary.h"
#include "model/text/lexicon.h"
#include "model/text/words.h"

namespace amrlens::analysis {

/// An entry's sentence as the model should write it: detokenised, with a capital, names spelled as in the graph,
/// and closing punctuation. Without this, the habits of a lower-case corpus leak into the output.
std::string targetSentence(const amr::Entry& entry);

/// The roles of the reconstruction head: those that occur `minCount` times.
std::vector<std::string> frequentRelations(std::span<const amr::Graph* const> graphs, int minCount);

/// With reconstruction labels, and guides from each word to the nodes that it matches.
neural::Example generatorExample(const amr::Graph& graph, const std::string& sentence,
                                 const neural::Vocabulary& vocabulary, const std::vector<std::string>& roles,
                                 const text::Lexicon& lexicon);

/// Role reader examples: every pair of aligned words, labelled with the graph's role between them. When `roles` is
/// empty, it receives those that occur `minCount` times; a pair with any other is left out.
std::vector<neural::Example> roleExamples(std::span<const amr::Entry> entries, const text::Bpe& bpe,
                                          const text::Lexicon& lexicon, int minCount, std::vector<std::string>& roles);

/// A sentence as the role reader sees it, with the first subword of each of `anchorWords` as anchors.
neural::Example roleReaderInput(const text::Subwords& sentence, const std::vector<text::Word>& words,
                                const std::vector<int>& anchorWords);

} // namespace amrlens::analysis
