#pragma once

#include "model/diagnosis/evidence.h"

#include <algorithm>
#include <deque>
#include <map>
#include <random>

namespace amrlens::analysis {

/// What an edit did to a node, an edge or a word.
enum class Fault : std::uint8_t {
    None,
    Unknown,     ///< the edit may or may not have harmed it
    Wrong,       ///< a lost node, an unsupported word, a wrong edge or polarity
    Substituted, ///< a node with a wrong word in its place, or that word
};

struct Faults {
    Faults(const amr::Graph& graph, std::size_t wordCount)
        : nodes(graph.nodes.size()), polarities(graph.nodes.size()), edges(graph.edges.size()), words(wordCount) {}

    std::vector<Fault> nodes;
    std::vector<Fault> polarities; ///< per node
    std::vector<Fault> edges;
    std::vector<Fault> words;
};

/// Draws that are the same with every standard library.
class Dice {
public:
    explicit Dice(std::initializer_list<std::size_t> seeds) : Dice(std::seed_seq(seeds)) {}

    int below(std::size_t count) { return static_cast<int>(m_random() % count); }
    bool chance(int percent) { return below(100) < percent; }
    template <typename Items>
    const auto& among(const Items& items) {
        return *std::next(std::begin(items), below(std::size(items)));
    }

private:
    explicit Dice(std::seed_seq sequence) : m_random(sequence) {}

    std::mt19937 m_random;
};

/// A corpus's branches and labels by the places where they stand, so that an edited graph is as plausible as a real
/// one and only the sentence can give it away. The graphs must outlive it.
class Stock {
public:
    struct Place {
        const amr::Graph* graph = nullptr;
        int node = 0;
        const std::vector<bool>* said = nullptr; ///< per node: whether its own sentence has words for it
    };

    void add(const amr::Graph& graph, std::vector<bool> said);

    /// Each gives a place with a null graph when the corpus has nothing of the kind.
    /// A small branch that could hang under the node.
    Place branchFor(const amr::Graph& graph, int node, Dice& dice) const;
    /// A node that could stand in its place.
    Place standInFor(const amr::Graph& graph, int node, Dice& dice) const;
    /// A node like it, whose parent could be put above it.
    Place wrappedLike(const amr::Graph& graph, int node, Dice& dice) const;

private:
    using Shelves = std::map<std::string, std::vector<Place>>;
    static Place draw(const Shelves& shelves, const std::string& close, const std::string& broad, Dice& dice);

    std::deque<std::vector<bool>> m_said;
    Shelves m_branches;
    Shelves m_standIns;
    Shelves m_wrapped;
};

/// "frame", "noun", "pronoun", "number", "name" and the like: nodes of one sort can stand for each other.
std::string sortOf(const amr::Graph& graph, int node);

/// The node and all that the tree has under it.
std::vector<int> branchOf(const amr::Graph& graph, int node);

struct FaultySentence {
    std::vector<text::Word> words; ///< their spans mean nothing
    Faults faults;
};

/// The sentence with a phrase dropped or repeated, or a pronoun, question word or preposition changed.
FaultySentence editSentence(const diagnosis::Evidence& evidence, Dice& dice);

struct FaultyGraph {
    amr::Graph graph;
    Faults faults;
};

/// The graph after up to `count` edits, each of which makes the sentence wrong for it in one way. They keep clear of
/// the faults that the pair has already.
FaultyGraph editGraph(const diagnosis::Evidence& evidence, Faults faults, const Stock& stock, int count, Dice& dice);

} // namespace amrlens::analysis
