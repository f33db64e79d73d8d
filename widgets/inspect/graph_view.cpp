#include "widgets/inspect/graph_view.h"

#include "widgets/inspect/minimap.h"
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
/// Larger type, as in a presentation, lets the graph grow with it.
constexpr double usualPoints = 10;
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

GraphView::GraphView(Inspection& inspection, QWidget* parent)
    : QGraphicsView(parent), m_inspection(inspection), m_minimap(new Minimap(this)) {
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
    connect(&inspection, &Inspection::entryChanged, this, &GraphView::showEntry);
    connect(&inspection, &Inspection::foldsChanged, this, &GraphView::layOut);
    connect(&inspection, &Inspection::sentencesChanged, this, &GraphView::showFlags);
    connect(&inspection, &Inspection::highlightChanged, this, &GraphView::showHighlight);
    connect(&inspection, &Inspection::revealRequested, this, &GraphView::reveal);
    connect(&m_layouts, &JobQueue::failed, this, [this](const QString& message) {
        m_emptyState = tr("This graph cannot be drawn: %1.").arg(message);
        viewport()->update();
    });
    showEntry();
}

GraphView::~GraphView() {
    m_layouts.cancel();
}

void GraphView::showEntry() {
    m_drawing.reset();
    m_badges.reset();
    m_minimap->follow(nullptr);
    m_walked = m_toReveal = amr::none;
    m_fitting = true;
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
    layOut();
}

void GraphView::layOut() {
    m_layouts.cancel();
    if (!m_inspection.graph().empty())
        m_layouts.submit([graph = m_inspection.graph(),
                          folds = m_inspection.folds()](const Job&) { return std::make_unique<Drawing>(graph, folds); },
                         [this](std::unique_ptr<Drawing> drawing) { adopt(std::move(drawing)); });
}

void GraphView::adopt(std::unique_ptr<Drawing> drawing) {
    m_drawing = std::move(drawing);
    m_drawing->setPalette(palette());
    for (const auto& node : m_drawing->nodes())
        m_scene.addItem(node.get());
    for (const auto& edge : m_drawing->edges())
        m_scene.addItem(edge.get());
    m_scene.setSceneRect(m_drawing->bounds().adjusted(-panRoom, -panRoom, panRoom, panRoom));
    showFlags();
    showHighlight();
    if (m_fitting || m_walked == amr::none)
        fit();
    else
        centerOn(&m_drawing->itemOf(m_walked));
    reveal(Focus::onNode(std::exchange(m_toReveal, amr::none)));
    m_minimap->follow(m_drawing.get());
}

void GraphView::showBadges(diagnosis::Diagnosis badges) {
    m_badges = std::move(badges);
    showFlags();
}

void GraphView::showFlags() {
    if (!m_drawing)
        return;
    m_drawing->showFlags(m_badges ? *m_badges : m_inspection.diagnosis(), m_inspection.threshold());
    Drawing::Coverage coverage;
    for (const session::StoredOutput& sentence : m_inspection.sentences()) {
        if (const int place = m_inspection.placeOf(sentence.system);
            place != amr::none && !sentence.run.model.empty() && sentence.output.error.empty())
            coverage.emplace_back(place,
                                  sentence.output.diagnosis.expressed(m_inspection.graph(), m_inspection.threshold()));
    }
    m_drawing->showSystems(m_inspection.compares() && coverage.size() > 1 ? coverage : Drawing::Coverage());
}

void GraphView::showHighlight() {
    if (!m_drawing)
        return;
    const Highlight& highlight = m_inspection.highlight();
    m_drawing->light(highlight.nodes, highlight.edge);
    m_drawing->showHeat(m_inspection.diagnosis().heat, highlight.heatOfWord);
    m_minimap->update();
}

void GraphView::reveal(const Focus& focus) {
    if (m_layouts.isBusy())
        m_toReveal = focus.node;
    if (focus.node == amr::none || !m_drawing || m_layouts.isBusy())
        return;
    m_walked = focus.node;
    setAccessibleDescription(describeWalked());
    const NodeItem* node = &m_drawing->itemOf(focus.node);
    if (transform().m11() < readableZoom * readableZoom) {
        zoomBy(readableZoom / transform().m11(), AnchorViewCenter);
        centerOn(node);
    } else if (!m_fitting) {
        ensureVisible(node, 80, 80);
    }
}

void GraphView::fit() {
    m_fitting = true;
    if (!m_drawing)
        return;
    const QRectF bounds = m_drawing->bounds();
    const double zoom = std::min({viewport()->width() / bounds.width(), viewport()->height() / bounds.height(),
                                  maxFittedZoom * std::max(font().pointSizeF() / usualPoints, 1.0)});
    setTransformationAnchor(NoAnchor);
    setTransform(QTransform::fromScale(std::max(zoom, minZoom), std::max(zoom, minZoom)));
    centerOn(bounds.center());
    m_minimap->follow(m_drawing.get());
}

void GraphView::zoomBy(double factor, ViewportAnchor anchor) {
    m_fitting = false;
    const double limited = std::clamp(transform().m11() * factor, minZoom, maxZoom) / transform().m11();
    setTransformationAnchor(anchor);
    scale(limited, limited);
    m_minimap->follow(m_drawing.get());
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
    lines << (focus.edge == amr::none ? m_glossary.ofNode(m_inspection.graph(), focus.node)
                                      : m_glossary.ofEdge(m_inspection.graph(), focus.edge));
    lines.removeAll(QString());
    for (const auto& [place, isExpressed] : m_drawing->itemOf(focus.node).chips()) {
        if (!isExpressed && focus.edge == amr::none)
            lines
                << tr("Not expressed by %1").arg(QString::fromStdString(m_inspection.comparedSystems().at(place).name));
    }
    for (const diagnosis::Finding& finding : shown.findings) {
        if (finding.isFlag(m_inspection.threshold()) && finding.node == focus.node && finding.edge == focus.edge)
            lines << reasonOf(finding);
    }
    return lines.join(u'\n');
}

QString GraphView::describeWalked() const {
    const int edge = m_inspection.graph().nodes[m_walked].parentEdge;
    return (describe(Focus::onNode(m_walked)) + u'\n' +
            (edge == amr::none ? QString() : describe({m_walked, edge, {}})))
        .trimmed();
}

void GraphView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && m_drawing)
        m_drawing->setPalette(palette());
    QGraphicsView::changeEvent(event);
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        m_walked = amr::none;
        m_inspection.pin({});
    } else if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down && m_drawing) {
        m_inspection.goTo(Focus::onNode(walk(m_inspection.graph(), m_walked, event->key())));
    } else if (event->key() == Qt::Key_F1 && m_walked != amr::none && m_drawing) {
        QToolTip::showText(mapToGlobal(mapFromScene(m_drawing->itemOf(m_walked).pos())), plainToolTip(describeWalked()),
                           this);
    } else if (event->key() == Qt::Key_Space && m_walked != amr::none) {
        m_inspection.toggleFold(m_walked);
    } else {
        QGraphicsView::keyPressEvent(event);
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const Focus focus = focusAt(event->pos()); focus.node != amr::none && focus.edge == amr::none)
        m_inspection.toggleFold(focus.node);
    else
        fit();
}

void GraphView::contextMenuEvent(QContextMenuEvent* event) {
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard;
    const int node = byKey ? m_walked : focusAt(event->pos()).node;
    if (node == amr::none || !m_drawing)
        return;
    m_walked = node;
    m_inspection.pin(Focus::onNode(node));
    emit menuRequested(node, byKey ? mapToGlobal(mapFromScene(m_drawing->itemOf(node).pos())) : event->globalPos());
}

void GraphView::scrollContentsBy(int dx, int dy) {
    QGraphicsView::scrollContentsBy(dx, dy);
    m_minimap->follow(m_drawing.get());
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
    emit clicked(focus);
}

void GraphView::paintEvent(QPaintEvent* event) {
    QGraphicsView::paintEvent(event);
    if (!m_drawing)
        paintEmptyState(*this, m_emptyState);
}

void GraphView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (m_fitting)
        fit();
    m_minimap->follow(m_drawing.get());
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
