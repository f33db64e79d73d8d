#pragma once

#include "model/amr/graph.h"

#include <set>

namespace amrlens::amr {

/// Which branches are drawn as one node.
struct Folds {
    std::set<int> nodes;
    bool names = false; ///< every :name branch and :wiki link goes into its entity

    bool operator==(const Folds&) const = default;
};

/// A graph as it is drawn. A folded node's label says what it holds.
struct FoldedGraph {
    Graph graph;
    std::vector<int> nodeOf;      ///< per node here: the original
    std::vector<int> edgeOf;      ///< per edge here: the original
    std::vector<int> nodeShownAs; ///< per original node: the node here that is it or holds it
    std::vector<int> edgeShownAs; ///< per original edge: the edge here, or none
};

FoldedGraph fold(const Graph& graph, const Folds& folds);

} // namespace amrlens::amr
