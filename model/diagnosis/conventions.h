#pragma once

#include "model/diagnosis/alignment.h"

namespace amrlens::diagnosis {

/// Makes an alignment what annotators expect, in ways that have no bearing on faults: a pronoun's own link is its first
/// mention, a verb has its particle and a clock time its "o'clock", a comparison stands at its degree word, and
/// a :mode and the "you" of a command stand at their predicate.
void completeLinks(const amr::Graph& graph, const std::vector<text::Word>& words, std::vector<Link>& links);

} // namespace amrlens::diagnosis
