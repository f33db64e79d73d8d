#include "model/layout/layout.h"
#include "tests/support/random_graph.h"
#include "tests/support/support.h"

#include <QRectF>

using namespace amrlens;

namespace {

QRectF boxOf(layout::Point centre, layout::Size size) {
    return {centre.x - (size.width / 2), centre.y - (size.height / 2), size.width, size.height};
}

} // namespace

class TestLayout : public QObject {
    Q_OBJECT

private slots:
    void childrenHangBelowInOrder() {
        const layout::Geometry geometry =
            layout::layOut({{{80, 30}, {200, 30}, {40, 30}}, {{0, 2, {40, 16}, true}, {0, 1, {40, 16}, true}}});
        QCOMPARE_GT(geometry.nodes[1].y, geometry.nodes[0].y + 30 + 16);
        QCOMPARE_LT(geometry.nodes[2].x + 120, geometry.nodes[1].x);
    }

    void nothingOverlapsAndArrowsArrive() {
        for (unsigned seed = 0; seed < 60; ++seed) {
            const amr::Graph graph = amr::readEntry(test::randomGraph(1 + static_cast<int>(seed), seed), "").graph;
            layout::Shape shape;
            for (const amr::Node& node : graph.nodes)
                shape.nodes.push_back({30.0 + (8 * static_cast<double>(node.label.size())), 30});
            for (const amr::Edge& edge : graph.edges)
                shape.edges.push_back({edge.parent, edge.child, {44, 16}, !edge.reentrant});
            const layout::Geometry geometry = layout::layOut(shape);

            std::vector<QRectF> boxes;
            boxes.reserve(shape.nodes.size() + shape.edges.size());
            for (std::size_t i = 0; i < shape.nodes.size(); ++i)
                boxes.push_back(boxOf(geometry.nodes.at(i), shape.nodes[i]));
            for (std::size_t i = 0; i < shape.edges.size(); ++i) {
                const layout::Geometry::Edge& edge = geometry.edges.at(i);
                QCOMPARE(edge.curve.size() % 3, 1U);
                QVERIFY(boxes[shape.edges[i].to].adjusted(-4, -4, 4, 4).contains(edge.tip.x, edge.tip.y));
                boxes.push_back(boxOf(edge.label, shape.edges[i].label));
            }
            for (std::size_t i = 0; i < shape.nodes.size(); ++i)
                QCOMPARE(std::ranges::count_if(boxes, [&](const QRectF& other) { return other.intersects(boxes[i]); }),
                         1);
        }
    }

    void refusesHugeGraphs() {
        const layout::Shape shape{{{30, 30}}, std::vector<layout::Shape::Edge>(layout::maxEdges + 1)};
        VERIFY_CONTAINS(test::errorOf([&] { layout::layOut(shape); }), "at most");
    }
};

QTEST_APPLESS_MAIN(TestLayout)
#include "tst_layout.moc"
