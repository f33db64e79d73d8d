#pragma once

#include "model/amr/graph.h"
#include "model/text/lexicon.h"
#include "model/text/words.h"

namespace amrlens::diagnosis {

/// Why some words could express a node, weakest first.
enum class MatchKind : std::uint8_t {
    Attention, ///< no likeness, but the model reads the word from the node
    Synonym,
    Cue,     ///< "because" for cause-01
    Derived, ///< "teacher" for teach-01
    Exact,   ///< the same stem, name or value
};

struct Match {
    int node = amr::none;
    text::Span words; ///< word indices
    MatchKind kind = MatchKind::Exact;

    bool operator==(const Match&) const = default;
};

/// Every place where the words could express a node, judged by spelling and the lexicon alone.
std::vector<Match> findMatches(const amr::Graph& graph, const std::vector<text::Word>& words,
                               const text::Lexicon& lexicon);

/// The matches that are the strongest both of their node and of their words.
std::vector<Match> strongestMatches(const std::vector<Match>& matches);

/// Whether the node is the "you" of a command, which English leaves unsaid.
bool isAddressee(const amr::Graph& graph, int node);

/// Whether a faithful sentence has a word for the node. It has none for `name`, `date-entity` or :wiki.
bool needsWord(const amr::Graph& graph, int node, const text::Lexicon& lexicon);

} // namespace amrlens::diagnosis
