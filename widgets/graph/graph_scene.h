#pragma once

#include "widgets/graph/graph_items.h"

#include <QGraphicsScene>

namespace amrlens::widgets {

/// One AMR as vector items, for the window and for files alike.
class GraphScene : public QGraphicsScene {
    Q_OBJECT

public:
    using QGraphicsScene::QGraphicsScene;

    /// The sizes to lay the graph out with. Call on the GUI thread; the layout itself may run on any.
    static layout::Shape measure(const amr::Graph& graph);
    void setGraph(const amr::Graph& graph, const layout::Geometry& geometry);

    /// In the graph's order.
    const std::vector<NodeItem*>& nodes() const { return m_nodes; }
    const std::vector<EdgeItem*>& edges() const { return m_edges; }

    /// Writes SVG, PDF or PNG, by the extension. Throws std::runtime_error.
    void save(const std::filesystem::path& path);

private:
    std::vector<NodeItem*> m_nodes;
    std::vector<EdgeItem*> m_edges;
};

} // namespace amrlens::widgets
