#pragma once

#include "model/diagnosis/matching.h"
#include "model/diagnosis/roles.h"

namespace amrlens::diagnosis {

/// Words that express a node.
struct Link {
    enum class Basis : std::uint8_t {
        Own,       ///< the node's first choice
        Shared,    ///< words that another node has too: "unhappy" for a negation
        Further,   ///< another mention, or a verb's particle
        Inherited, ///< a child's words: "Rome" for the city that it names
    };

    int node = amr::none;
    text::Span words; ///< word indices
    MatchKind kind = MatchKind::Exact;
    Basis basis = Basis::Own;

    bool operator==(const Link&) const = default;
};

/// Gives each node the words that express it; a node's main link comes before its further ones. Where words look
/// alike, the role reader and the places of the node's neighbours decide.
std::vector<Link> align(const amr::Graph& graph, const std::vector<text::Word>& words,
                        const std::vector<Match>& matches, const text::Lexicon& lexicon,
                        const RoleReading& reading = {});

/// Whether the link is another mention of a node that is a pronoun.
bool isFurtherMention(const amr::Graph& graph, const Link& link);

/// For each node, its main link, or null.
std::vector<const Link*> mainLinks(const amr::Graph& graph, const std::vector<Link>& links);

/// For each node, the words at which the role reader looks for its edges: the first of each of its links.
/// The parts of a name and a :mode have none.
std::vector<std::vector<int>> mentionsOf(const amr::Graph& graph, const std::vector<Link>& links);

} // namespace amrlens::diagnosis
