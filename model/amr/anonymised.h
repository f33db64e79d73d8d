#pragma once

#include "model/amr/graph.h"

namespace amrlens::amr {

/// A graph in the linearisation of Konstas et al. (2017) as Damonte and Cohen (2019) use it: no variables, senses or
/// :wiki, placeholders for names, numbers and dates, and brackets only round inner nodes that have children.
/// want :polarity - :arg0 person_name_0 :arg1 ( go :arg0 person )
struct AnonymisedGraph {
    explicit AnonymisedGraph(const Graph& graph);

    /// The longest forward edge, in tokens; at least 1.
    int maxDependencyLength() const;

    struct Origin {
        int node = none; ///< none for roles and brackets
        bool isPlaceholder = false;
    };

    std::vector<std::string> tokens;
    std::vector<Origin> origins; ///< of each token
    /// The Levi graph on token positions. A role that leads to a repeated variable leads to its first token.
    std::vector<std::pair<int, int>> edges;
    /// The same edges in the same order, but each mention is a node of its own.
    std::vector<std::pair<int, int>> treeEdges;
};

/// PENMAN for a line of the authors' files, which keeps variables: w / want :arg0 p / person_name_0 :arg1 ( g / go ).
/// A line that is none gives text that is no graph.
std::string penmanOfAnonymised(std::string_view line);

} // namespace amrlens::amr
