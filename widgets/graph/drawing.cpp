#include "widgets/graph/drawing.h"

#include <map>

namespace amrlens::widgets {
namespace {

constexpr double margin = 10;

} // namespace

Drawing::Drawing(const amr::Graph& graph, const amr::Folds& folds) : m_folded(amr::fold(graph, folds)) {
    const amr::Graph& shown = m_folded.graph;
    layout::Shape shape;
    for (const amr::Node& node : shown.nodes)
        shape.nodes.push_back(NodeItem::measure(node));
    for (const amr::Edge& edge : shown.edges)
        shape.edges.push_back({edge.parent, edge.child, EdgeItem::measure(edge), !edge.reentrant});
    const layout::Geometry geometry = layout::layOut(shape);
    for (int i = 0; i < shown.size(); ++i) {
        NodeItem& item = *m_nodes.emplace_back(std::make_unique<NodeItem>(m_folded.nodeOf[i], shown.nodes[i]));
        item.setPos(geometry.nodes[i].x, geometry.nodes[i].y);
        m_bounds |= item.sceneBoundingRect();
    }
    for (std::size_t i = 0; i < shown.edges.size(); ++i)
        m_bounds |=
            m_edges.emplace_back(std::make_unique<EdgeItem>(m_folded.edgeOf[i], shown.edges[i], geometry.edges[i]))
                ->boundingRect();
    m_bounds = m_bounds.adjusted(-margin, -margin, margin, margin).toAlignedRect();
}

void Drawing::setPalette(const QPalette& palette) {
    const Colours colours(palette);
    for (const auto& node : m_nodes)
        node->setColours(colours);
    for (const auto& edge : m_edges)
        edge->setColours(colours);
}

void Drawing::showFlags(const diagnosis::Diagnosis& diagnosis, float threshold) {
    std::map<const GraphItem*, std::vector<diagnosis::FlagType>> types;
    for (const diagnosis::Finding& finding : diagnosis.findings) {
        if (!finding.isFlag(threshold) || finding.node == amr::none)
            continue;
        const int edge = finding.edge == amr::none ? amr::none : m_folded.edgeShownAs[finding.edge];
        auto& own = edge == amr::none ? types[&itemOf(finding.node)] : types[m_edges[edge].get()];
        if (std::ranges::count(own, finding.type()) == 0)
            own.push_back(finding.type());
    }
    for (const auto& node : m_nodes)
        node->setFlagTypes(types[node.get()]);
    for (const auto& edge : m_edges)
        edge->setFlagTypes(types[edge.get()]);
}

void Drawing::showHeat(const diagnosis::Heat& heat, int word) {
    std::vector<double> levels(m_nodes.size());
    for (int node = 0; node < std::ssize(m_folded.nodeShownAs); ++node) {
        double& level = levels[m_folded.nodeShownAs[node]];
        level = std::max<double>(level, word == amr::none ? heat.mass(node) / fullSentenceHeat : heat.at(node, word));
    }
    for (std::size_t i = 0; i < m_nodes.size(); ++i)
        m_nodes[i]->setHeat(levels[i]);
}

void Drawing::showSystems(const Coverage& systems) {
    std::vector<std::vector<NodeItem::Chip>> chips(m_nodes.size());
    for (const auto& [colour, expressed] : systems) {
        for (std::vector<NodeItem::Chip>& own : chips)
            own.push_back({colour, true});
        for (std::size_t node = 0; node < expressed.size(); ++node) {
            if (!expressed[node])
                chips[m_folded.nodeShownAs[node]].back().isExpressed = false;
        }
    }
    for (std::size_t i = 0; i < m_nodes.size(); ++i)
        m_nodes[i]->setChips(std::move(chips[i]));
}

void Drawing::light(const std::vector<bool>& nodes, int edge) {
    std::vector<bool> lit(m_nodes.size());
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (nodes[node])
            lit[m_folded.nodeShownAs[node]] = true;
    }
    for (std::size_t i = 0; i < m_nodes.size(); ++i)
        m_nodes[i]->setLit(lit[i]);
    for (const auto& item : m_edges)
        item->setLit(item->index() == edge);
}

void Drawing::paint(QPainter& painter) const {
    const auto paintItem = [&](QGraphicsItem& item) {
        painter.save();
        painter.translate(item.pos());
        item.paint(&painter, nullptr, nullptr);
        painter.restore();
    };
    for (const auto& edge : m_edges)
        paintItem(*edge);
    for (const auto& node : m_nodes)
        paintItem(*node);
}

} // namespace amrlens::widgets
