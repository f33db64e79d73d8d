#pragma once

#include "model/amr/graph.h"

#include <set>

namespace amrlens::amr {

/// A graph that can be changed and written as PENMAN. Nodes and edges keep the indices that they have in the graph it
/// was made from; what the top no longer reaches is left out when it is written.
class Draft {
public:
    struct Item {
        std::string variable; ///< empty for a constant
        std::string written;
    };

    struct Branch {
        int parent = none; ///< none once it is removed
        int child = none;
        std::string role;
        bool reentrant = false;
    };

    /// PENMAN text, and for each node and edge of the graph that it reads as, its index in the draft.
    struct Written {
        std::string text;
        std::vector<int> nodes;
        std::vector<int> edges;
    };

    explicit Draft(const Graph& graph);

    /// A concept gets a variable that is not in use. Both return the new index.
    int addNode(std::string written, bool isConstant);
    int addEdge(int parent, std::string role, int child, bool reentrant = false);

    /// A node whose defining edge is gone is defined at its first remaining mention.
    Written write() const;

    std::vector<Item> nodes;
    std::vector<Branch> edges;
    int top = 0;

private:
    std::set<std::string> m_names;
};

} // namespace amrlens::amr
