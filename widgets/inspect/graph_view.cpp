#include "widgets/inspect/graph_view.h"

#include "widgets/style/empty_state.h"

#include <QApplication>
#include <QKeyEvent>
#include <QToolTip>

namespace amrlens::widgets {
namespace {

constexpr double zoomStep = 1.25;
constexpr double minZoom = 0.01;
constexpr double maxZoom = 12;
constexpr double maxFittedZoom = 1.35;
constexpr double readableZoom = 0.75;
constexpr double panRoom = 3000;

/// The node that an arrow key leads to: parent, first child, or the sibling beside it.
int walk(const amr::Graph& graph, int node, int key) {
    const auto childrenOf = [&](int parent) {
        std::vector<int> children;
        for (const int edge : graph.nodes[parent].edges) {
            if (!graph.edges[edge].reentrant)
                children.push_back(graph.edges[edge].child);
        }
        return children;
    };
    if (node == amr::none)
        return 0;
    if (key == Qt::Key_Down)
        return childrenOf(node).empty() ? node : childrenOf(node).front();
    if (node == 0 || key == Qt::Key_Up)
        return std::max(graph.parentOf(node), 0);
    const std::vector<int> siblings = childrenOf(graph.parentOf(node));
    const auto next = std::ranges::find(siblings, node) - siblings.begin() + (key == Qt::Key_Right ? 1 : -1);
    return next >= 0 && next < std::ssize(siblings) ? siblings[next] : node;
}

} // namespace

GraphView::GraphView(Inspection& inspection, QWidget* parent) : QGraphicsView(parent), m_inspection(inspection) {
    setAccessibleName(tr("Graph"));
    setScene(&m_scene);
    setFrameShape(NoFrame);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setDragMode(ScrollHandDrag);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setResizeAnchor(AnchorViewCenter);
    setMouseTracking(true);
    setAcceptDrops(false);
    connect(&inspection, &Inspection::entryChanged, this, &GraphView::layOut);
    connect(&inspection, &Inspection::sentencesChanged, this, &GraphView::showFlags);
    connect(&inspection, &Inspection::highlightChanged, this, &GraphView::showHighlight);
    connect(&inspection, &Inspection::revealRequested, this, &GraphView::reveal);
    connect(&m_layouts, &JobQueue::failed, this, [this](const QString& message) {
        m_emptyState = tr("This graph cannot be drawn: %1.").arg(message);
        viewport()->update();
    });
    layOut();
}

GraphView::~GraphView() {
    m_layouts.cancel();
}

void GraphView::layOut() {
    m_layouts.cancel();
    m_scene.setGraph({}, {});
    m_walked = amr::none;
    const amr::Entry& entry = m_inspection.entry();
    if (!m_inspection.hasEntry())
        m_emptyState = tr("Open an AMR file, drop one here, or paste PENMAN text.");
    else if (entry.error)
        m_emptyState = tr("This graph cannot be read.\n\nLine %1, column %2 of the entry: %3.\n\nMend it in the PENMAN "
                          "panel. In its file, the entry starts at line %4.")
                           .arg(QString::number(entry.error->line), QString::number(entry.error->column),
                                QString::fromStdString(entry.error->message), QString::number(entry.line));
    else
        m_emptyState = entry.graph.empty() ? tr("This entry has no graph. Write one in the PENMAN panel.") : QString();
    viewport()->update();
    if (entry.graph.empty())
        return;
    m_layouts.submit([shape = GraphScene::measure(entry.graph)](const Job&) { return layout::layOut(shape); },
                     [this](const layout::Geometry& geometry) {
                         m_scene.setGraph(m_inspection.graph(), geometry);
                         setSceneRect(m_scene.sceneRect().adjusted(-panRoom, -panRoom, panRoom, panRoom));
                         showFlags();
                         showHighlight();
                         fit();
                     });
}

void GraphView::showFlags() {
    if (m_scene.nodes().empty())
        return;
    std::map<const GraphItem*, std::vector<diagnosis::FlagType>> types;
    for (const diagnosis::Finding& finding : m_inspection.diagnosis().findings) {
        if (!finding.isFlag(m_inspection.threshold()) || finding.node == amr::none)
            continue;
        auto& own =
            finding.edge == amr::none ? types[m_scene.nodes()[finding.node]] : types[m_scene.edges()[finding.edge]];
        if (std::ranges::count(own, finding.type()) == 0)
            own.push_back(finding.type());
    }
    for (NodeItem* node : m_scene.nodes())
        node->setFlagTypes(types[node]);
    for (EdgeItem* edge : m_scene.edges())
        edge->setFlagTypes(types[edge]);
}

void GraphView::showHighlight() {
    const Highlight& highlight = m_inspection.highlight();
    const diagnosis::Heat& heat = m_inspection.diagnosis().heat;
    for (NodeItem* node : m_scene.nodes()) {
        node->setLit(highlight.nodes[node->index()]);
        node->setHeat(highlight.heatOfWord == amr::none ? heat.mass(node->index()) / fullSentenceHeat
                                                        : heat.at(node->index(), highlight.heatOfWord));
    }
    for (EdgeItem* edge : m_scene.edges())
        edge->setLit(edge->index() == highlight.edge);
}

void GraphView::reveal(const Focus& focus) {
    if (focus.node == amr::none || m_scene.nodes().empty())
        return;
    m_walked = focus.node;
    const NodeItem* node = m_scene.nodes()[focus.node];
    if (transform().m11() < readableZoom * readableZoom) {
        zoomBy(readableZoom / transform().m11(), AnchorViewCenter);
        centerOn(node);
    } else if (!m_fitting) {
        ensureVisible(node, 80, 80);
    }
}

void GraphView::fit() {
    m_fitting = true;
    const QRectF bounds = m_scene.sceneRect();
    if (m_scene.nodes().empty())
        return;
    const double zoom =
        std::min({viewport()->width() / bounds.width(), viewport()->height() / bounds.height(), maxFittedZoom});
    setTransformationAnchor(NoAnchor);
    setTransform(QTransform::fromScale(std::max(zoom, minZoom), std::max(zoom, minZoom)));
    centerOn(bounds.center());
}

void GraphView::zoomBy(double factor, ViewportAnchor anchor) {
    m_fitting = false;
    const double limited = std::clamp(transform().m11() * factor, minZoom, maxZoom) / transform().m11();
    setTransformationAnchor(anchor);
    scale(limited, limited);
}

void GraphView::zoomIn() {
    zoomBy(zoomStep, AnchorViewCenter);
}

void GraphView::zoomOut() {
    zoomBy(1 / zoomStep, AnchorViewCenter);
}

Focus GraphView::focusAt(QPoint position) const {
    const QGraphicsItem* item = itemAt(position);
    if (const auto* node = dynamic_cast<const NodeItem*>(item))
        return Focus::onNode(node->index());
    if (const auto* edge = dynamic_cast<const EdgeItem*>(item))
        return {m_inspection.graph().edges[edge->index()].child, edge->index(), {}};
    return {};
}

QString GraphView::describe(const Focus& focus) const {
    if (focus.node == amr::none)
        return {};
    const amr::Node& node = m_inspection.graph().nodes[focus.node];
    const diagnosis::Diagnosis& shown = m_inspection.diagnosis();
    QStringList lines;
    if (focus.edge == amr::none) {
        lines << tr("%1 (node %2)").arg(QString::fromStdString(node.written), QString::fromStdString(node.address));
        if (!shown.heat.empty())
            lines << tr("Attention from the whole sentence: %1").arg(shown.heat.mass(focus.node), 0, 'f', 2);
    } else if (m_inspection.graph().edges[focus.edge].reentrant) {
        lines << tr("A re-entrancy: this node is written out elsewhere.");
    }
    for (const diagnosis::Finding& finding : shown.findings) {
        if (finding.isFlag(m_inspection.threshold()) && finding.node == focus.node && finding.edge == focus.edge)
            lines << reasonOf(finding);
    }
    return lines.join(u'\n');
}

void GraphView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        m_scene.setPalette(palette());
    QGraphicsView::changeEvent(event);
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        m_walked = amr::none;
        m_inspection.pin({});
    } else if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down && !m_scene.nodes().empty()) {
        const Focus focus = Focus::onNode(walk(m_inspection.graph(), m_walked, event->key()));
        m_inspection.hover({});
        m_inspection.pin(focus);
        reveal(focus);
    } else {
        QGraphicsView::keyPressEvent(event);
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    fit();
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    QGraphicsView::mouseMoveEvent(event);
    if (event->buttons() == Qt::NoButton)
        m_inspection.hover(focusAt(event->pos()));
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->pos();
    QGraphicsView::mousePressEvent(event);
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    QGraphicsView::mouseReleaseEvent(event);
    if ((event->pos() - m_pressed).manhattanLength() >= QApplication::startDragDistance()) {
        m_fitting = false;
        return;
    }
    const Focus focus = focusAt(event->pos());
    m_walked = focus.node;
    m_inspection.pin(focus);
}

void GraphView::paintEvent(QPaintEvent* event) {
    QGraphicsView::paintEvent(event);
    if (m_scene.nodes().empty())
        paintEmptyState(*this, m_emptyState);
}

void GraphView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (m_fitting)
        fit();
}

bool GraphView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        m_inspection.hover({});
    if (const auto* help = dynamic_cast<const QHelpEvent*>(event); help && event->type() == QEvent::ToolTip) {
        QToolTip::showText(help->globalPos(), plainToolTip(describe(focusAt(help->pos()))), this);
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

void GraphView::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(zoomStep, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}), AnchorUnderMouse);
}

} // namespace amrlens::widgets
