#include "widgets/graph/graph_scene.h"

#include "model/text/files.h"
#include "model/text/unicode.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace amrlens::widgets {
namespace {

constexpr double margin = 10;
constexpr double pngScale = 2;
constexpr double maxPngPixels = 60e6;
constexpr double maxPngSide = 30'000;
constexpr int pointsPerInch = 72;

} // namespace

layout::Shape GraphScene::measure(const amr::Graph& graph) {
    layout::Shape shape;
    for (const amr::Node& node : graph.nodes)
        shape.nodes.push_back(NodeItem::measure(node));
    for (const amr::Edge& edge : graph.edges)
        shape.edges.push_back({edge.parent, edge.child, EdgeItem::measure(edge), !edge.reentrant});
    return shape;
}

void GraphScene::setGraph(const amr::Graph& graph, const layout::Geometry& geometry) {
    m_nodes.clear();
    m_edges.clear();
    clear();
    for (int i = 0; i < graph.size(); ++i) {
        addItem(m_nodes.emplace_back(new NodeItem(i, graph.nodes[i])));
        m_nodes.back()->setPos(geometry.nodes[i].x, geometry.nodes[i].y);
    }
    for (int i = 0; i < std::ssize(graph.edges); ++i)
        addItem(m_edges.emplace_back(new EdgeItem(i, graph.edges[i], geometry.edges[i])));
    setSceneRect(itemsBoundingRect().adjusted(-margin, -margin, margin, margin).toAlignedRect());
}

void GraphScene::save(const std::filesystem::path& path) {
    const QSizeF size = sceneRect().size();
    const auto paintOn = [&](QPaintDevice& device, double scale) {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(QRectF({}, size * scale), palette().base());
        render(&painter, QRectF({}, size * scale));
    };
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const std::string extension = text::lowerCase(path.extension().string());
    if (extension == ".svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(size.toSize());
        svg.setViewBox(QRectF({}, size));
        svg.setTitle(tr("AMR graph"));
        svg.setDescription({});
        paintOn(svg, 1);
    } else if (extension == ".pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(pointsPerInch);
        pdf.setPageLayout({QPageSize(size, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        paintOn(pdf, 1);
    } else if (extension == ".png") {
        const double scale = std::min({pngScale, std::sqrt(maxPngPixels / (size.width() * size.height())),
                                       maxPngSide / std::max(size.width(), size.height())});
        QImage image((size * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
        image.fill(palette().base().color());
        paintOn(image, scale);
        image.save(&buffer, "PNG");
    } else {
        throw std::runtime_error(path.string() + ": the name must end in .svg, .pdf or .png");
    }
    text::replaceFile(path, std::string_view(buffer.data().constData(), buffer.data().size()));
}

} // namespace amrlens::widgets
