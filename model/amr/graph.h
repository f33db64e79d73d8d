#pragma once

#include "model/text/span.h"

#include <optional>
#include <string>
#include <vector>

namespace amrlens::amr {

inline constexpr int none = -1;

/// A concept, or one occurrence of a constant. Source spans count bytes of the entry's text.
struct Node {
    std::string address;  ///< the path where it is first written: "1" is the top, "1.2" its second child
    std::string variable; ///< empty for a constant
    std::string label;    ///< the concept or value, without quotes and escapes; empty when the concept is missing
    std::string written;  ///< the label as spelled, quotes included
    text::Span source;    ///< "variable / concept", or the constant
    int parentEdge = none;
    std::vector<int> edges; ///< to its children, in written order

    bool isConstant() const { return variable.empty(); }
};

/// A role as written, from the enclosing node to the child.
struct Edge {
    int parent = none;
    int child = none;
    std::string role;       ///< as written, such as ":ARG0-of"
    std::string relation;   ///< the role read from source() to target(), such as ":ARG0"
    std::string address;    ///< of this mention of the child
    text::Span roleSource;  ///< the role
    text::Span childSource; ///< this mention of the child
    bool inverted = false;
    bool reentrant = false; ///< the child is defined elsewhere
    bool duplicate = false; ///< an earlier edge states the same triple

    int source() const { return inverted ? child : parent; }
    int target() const { return inverted ? parent : child; }
};

/// An AMR as written. Node 0 is the top; nodes and edges are in written order, so a node's parent precedes it.
/// The edges that are not re-entrant form a tree.
struct Graph {
    std::vector<Node> nodes;
    std::vector<Edge> edges;

    int size() const { return static_cast<int>(nodes.size()); }
    bool empty() const { return nodes.empty(); }
    /// The node's parent in the tree, or none for the top.
    int parentOf(int node) const { return node == 0 ? none : edges[nodes[node].parentEdge].parent; }
    /// The role by which the tree reaches the node; empty for the top.
    std::string_view roleOf(int node) const {
        return node == 0 ? std::string_view() : edges[nodes[node].parentEdge].role;
    }
    /// The first child under `role`, or none.
    int childOf(int node, std::string_view role) const;
    /// Links to Wikipedia say nothing that a sentence could express.
    bool isWikiLink(int node) const { return nodes[node].isConstant() && roleOf(node) == ":wiki"; }
    bool isNegation(int node) const { return roleOf(node) == ":polarity" && nodes[node].label == "-"; }
};

struct Triple {
    std::string source;
    std::string role;
    std::optional<std::string> target; ///< absent for a node with no concept

    bool operator==(const Triple&) const = default;
};

/// The normalised graph: instances included, inverse roles turned round, each triple once.
std::vector<Triple> triples(const Graph& graph);

/// The length of the shortest path from `node` to every node, whatever the direction of the edges.
std::vector<int> distancesFrom(const Graph& graph, int node);

/// A concept without its sense number: "want" for "want-01", but "12-3" for "12-3".
std::string_view withoutSense(std::string_view label);

} // namespace amrlens::amr
