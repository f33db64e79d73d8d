#pragma once

#include "model/diagnosis/evidence.h"
#include "model/diagnosis/finding.h"

namespace amrlens::diagnosis {

/// Runs every detector. docs/flags.md describes them and has their measured accuracy.
Diagnosis diagnose(Evidence evidence);

/// Nodes that no word expresses; a lost branch is one finding, at its top.
std::vector<Finding> findLostNodes(const Evidence& evidence);
/// Runs of words that express no node, or one that other words already do.
std::vector<Finding> findExtraWords(const Evidence& evidence);
/// Words, names and numbers that stand in a node's place but mean something else.
std::vector<Finding> findWrongWords(const Evidence& evidence);
std::vector<Finding> findWrongNegations(const Evidence& evidence);
/// Edges that the role reader does not find in the sentence.
std::vector<Finding> findWrongRoles(const Evidence& evidence);

} // namespace amrlens::diagnosis
