#pragma once

#include "model/amr/folding.h"
#include "widgets/graph/graph_items.h"

#include <memory>

namespace amrlens::widgets {

/// The whole sentence's attention that fills the heat scale; a node that one word expresses sits in the middle.
inline constexpr double fullSentenceHeat = 2;

/// One AMR as vector items, for the window and for files alike. Until its items are put into a scene, any one thread
/// may use it. Items have the indices of the unfolded graph.
class Drawing {
public:
    /// Lays the graph out, which blocks. Throws std::runtime_error.
    Drawing(const amr::Graph& graph, const amr::Folds& folds);

    /// Those that show, in the graph's order.
    const std::vector<std::unique_ptr<NodeItem>>& nodes() const { return m_nodes; }
    const std::vector<std::unique_ptr<EdgeItem>>& edges() const { return m_edges; }
    /// The item that is the node, or holds it.
    NodeItem& itemOf(int node) const { return *m_nodes[m_folded.nodeShownAs[node]]; }
    QRectF bounds() const { return m_bounds; }

    void setPalette(const QPalette& palette);
    void showFlags(const diagnosis::Diagnosis& diagnosis, float threshold);
    /// One word's attention or, for amr::none, the whole sentence's. A folded node shows the most that it holds.
    void showHeat(const diagnosis::Heat& heat, int word = amr::none);
    /// Each system's colour, and for each node whether it expressed it.
    using Coverage = std::vector<std::pair<int, std::vector<bool>>>;
    void showSystems(const Coverage& systems);
    void light(const std::vector<bool>& nodes, int edge);

    /// In the coordinates of bounds().
    void paint(QPainter& painter) const;

private:
    amr::FoldedGraph m_folded;
    std::vector<std::unique_ptr<NodeItem>> m_nodes;
    std::vector<std::unique_ptr<EdgeItem>> m_edges;
    QRectF m_bounds;
};

} // namespace amrlens::widgets
