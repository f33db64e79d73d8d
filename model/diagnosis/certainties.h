#pragma once

#include "model/diagnosis/evidence.h"
#include "model/diagnosis/verdict.h"

namespace amrlens::diagnosis {

/// Raises the checker's scores where plain comparison knows better. Most of its training graphs are a parser's, which
/// garbles names and numbers and drops negations, so it has learned to forgive those.
Verdict withCertainties(Verdict verdict, const Evidence& evidence);

/// Whether the word starts as the node's label does and is about as long.
bool isMisspelling(const Evidence& evidence, int node, int word);

} // namespace amrlens::diagnosis
