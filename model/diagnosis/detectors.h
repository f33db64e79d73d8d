#pragma once

#include "model/diagnosis/evidence.h"
#include "model/diagnosis/finding.h"
#include "model/diagnosis/verdict.h"

#include <map>

namespace amrlens::diagnosis {

/// All that is known of a graph and a sentence. Heat only shows in the clues and the alignment.
struct Case {
    const Evidence& evidence;
    const Verdict& verdict;
    std::string_view sentence;
    const Heat& heat; ///< may be empty

    text::Span spanOf(text::Span range) const {
        return {evidence.words[range.begin].span.begin, evidence.words[range.end - 1].span.end};
    }
    std::string quote(text::Span range) const { return std::string(spanOf(range).of(sentence)); }
    std::string quote(int word) const { return quote(evidence.phraseAt(word)); }
};

/// A finding before calibration.
struct Suspicion {
    Finding finding;
    float logOdds = 0;      ///< the checker's
    std::vector<int> nodes; ///< all that it accounts for, so that no fault is reported twice
    text::Span words;       ///< likewise
};

/// Turns the checker's log-odds, which hold for made-up faults, into probabilities that hold for real ones.
/// docs/flags.md names the numbers; a missing one changes nothing.
using Calibration = std::map<std::string, double>;

/// One finding for each fault. docs/flags.md describes them and has their measured accuracy.
Diagnosis diagnose(const Case& known, const Calibration& calibration);

/// Lost nodes, a lost branch being one finding at its top; wrong words, names and numbers; negations.
std::vector<Suspicion> suspectNodes(const Case& known);
/// Runs of words that express no node, or one that other words already do.
std::vector<Suspicion> suspectWords(const Case& known);
/// A word that negates `node`, which must have words, or with amr::none whatever the role reader ties it to.
Suspicion addedNegation(const Case& known, int word, int node, float logOdds);
/// Wrong roles, attachments and referents.
std::vector<Suspicion> suspectEdges(const Case& known);

/// A probability or share as clues show it: "93%".
std::string percent(float share);

} // namespace amrlens::diagnosis
