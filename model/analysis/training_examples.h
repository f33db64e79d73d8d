#pragma once

#include "model/amr/reader.h"
#include "model/neural/training.h"
#include "model/neural/vocabulary.h"
#include "model/text/lexicon.h"
#include "model/text/words.h"

namespace amrlens::analysis {

/// An entry's sentence as the model should write it: detokenised, with a capital, apostrophes, names spelled as in the
/// graph, and closing punctuation. Without this, the habits of a lower-case corpus leak into the output.
std::string targetSentence(const amr::Entry& entry);

/// The names that were counted `minCount` times or more, sorted.
std::vector<std::string> frequent(const std::map<std::string, int>& counts, int minCount);

/// The roles of the reconstruction head: those that occur `minCount` times.
std::vector<std::string> frequentRelations(std::span<const amr::Graph* const> graphs, int minCount);

/// With what the model's shape asks for: reconstruction labels, and guides from each word to the nodes that it matches.
/// Empty when the model cannot read the graph.
neural::Example generatorExample(const amr::Graph& graph, const std::string& sentence,
                                 const neural::Vocabulary& vocabulary, const hub::ModelFolder& model,
                                 const text::Lexicon& lexicon);

} // namespace amrlens::analysis
