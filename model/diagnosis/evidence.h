#pragma once

#include "model/diagnosis/alignment.h"

namespace amrlens::diagnosis {

/// A word, and how likely the role reader finds what is said of it.
struct Candidate {
    int word = amr::none;
    float probability = 0;

    void consider(int other, float value) {
        if (word == amr::none || value > probability)
            *this = {other, value};
    }
};

/// What the role reader makes of one edge.
struct EdgeReading {
    Relation relation;
    bool isKnown = false; ///< whether the reader has the role at all
    /// The mentions of the two ends that bear the edge out best; none for an end without words.
    int sourceWord = amr::none;
    int targetWord = amr::none;
    float claimed = 0;       ///< that they have the edge's role
    RoleReading::Guess read; ///< their likeliest role
    Candidate rivalTarget;   ///< another word with this role under the source
    Candidate rivalSource;   ///< another word that the target has this role under

    bool isJudged() const { return sourceWord != amr::none && targetWord != amr::none && sourceWord != targetWord; }
};

struct WordReading {
    const Match* resembles = nullptr; ///< its strongest match
    const Link* link = nullptr;       ///< the first that covers it
    float explained = 0;              ///< its best `claimed` among the edges that it stands in
    Candidate stray;                  ///< the word most related to it with no edge of the graph between them
    int echo = 0;                     ///< the length of the longest run around it that was said before
    int echoGap = 0;                  ///< the words between the two runs
    bool isEchoed = false;            ///< whether it is in the earlier of two such runs
};

/// A sentence aligned with a graph and read by the role reader: all that the checker is told. No generator has a part
/// in it, and nor has the text's case or spacing. The arguments must outlive it.
struct Evidence {
    Evidence(const amr::Graph& graph, const std::vector<text::Word>& words, const RoleReading& reading,
             const text::Lexicon& lexicon);
    Evidence(const Evidence&) = delete;
    Evidence& operator=(const Evidence&) = delete;
    ~Evidence() = default;

    bool isContentWord(int word) const {
        return !words[word].isPunctuation() && !lexicon.isFunctionWord(words[word].form);
    }
    bool isNegationWord(int word) const;
    /// The word, or the name or phrase that it is part of.
    text::Span phraseAt(int word) const;
    /// Whether the node has words that are not another node's first.
    bool hasOwnWords(int node) const { return mainLink[node] && mainLink[node]->basis == Link::Basis::Own; }
    /// How well the word would stand in the node's place, by the roles that it has with the node's neighbours.
    float fit(int node, int word) const;
    /// Whether the word might be the node's wrong word or paraphrase: it has no node, and is no mere grammar.
    bool isSpare(int word) const;

    const amr::Graph& graph;
    const std::vector<text::Word>& words;
    const RoleReading& reading;
    const text::Lexicon& lexicon;
    std::vector<Match> matches;
    std::vector<Link> links;
    std::vector<const Link*> mainLink;      ///< per node; null without one
    std::vector<std::vector<int>> mentions; ///< per node: its links' first words, and any that resemble it as much
    std::vector<std::vector<int>> edgesAt;  ///< per node: the edges that start or end there
    std::vector<EdgeReading> edges;
    std::vector<WordReading> wordReadings;
};

} // namespace amrlens::diagnosis
