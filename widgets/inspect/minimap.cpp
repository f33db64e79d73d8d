#include "widgets/inspect/minimap.h"

#include "widgets/graph/drawing.h"

#include <QGraphicsView>
#include <QMouseEvent>

namespace amrlens::widgets {
namespace {

constexpr QSizeF largest(190, 130);
constexpr int inset = 10;

} // namespace

Minimap::Minimap(QGraphicsView* view) : QWidget(view), m_view(view) {
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::PointingHandCursor);
    hide();
}

QRectF Minimap::visibleArea() const {
    return m_view->mapToScene(m_view->viewport()->rect()).boundingRect();
}

void Minimap::follow(const Drawing* drawing) {
    m_drawing = drawing;
    setVisible(drawing && !visibleArea().contains(drawing->bounds().adjusted(20, 20, -20, -20)));
    if (!drawing)
        return;
    resize(drawing->bounds().size().scaled(largest, Qt::KeepAspectRatio).toSize().expandedTo({30, 30}));
    move(m_view->width() - width() - inset, m_view->height() - height() - inset);
    update();
}

QTransform Minimap::fromScene() const {
    const QRectF bounds = m_drawing->bounds();
    return QTransform::fromScale(width() / bounds.width(), height() / bounds.height())
        .translate(-bounds.left(), -bounds.top());
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    m_view->centerOn(fromScene().inverted().map(event->position()));
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours(palette());
    const QTransform scale = fromScene();
    QPainter painter(this);
    painter.fillRect(rect(), palette().window());
    painter.fillRect(scale.mapRect(visibleArea()), colours.canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& edge : m_drawing->edges())
        painter.strokePath(scale.map(edge->curve()), QPen(colours.line, 0.5));
    for (const auto& node : m_drawing->nodes()) {
        const QRectF box = scale.mapRect(node->shape().boundingRect().translated(node->pos()));
        painter.fillRect(node->flagTypes().empty() ? box : box.adjusted(-1, -1, 1, 1),
                         !node->flagTypes().empty() ? colours.flag(node->flagTypes().front())
                         : node->isLit()            ? colours.ink
                                                    : colours.line);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setPen(palette().color(QPalette::Highlight));
    painter.drawRect(scale.mapRect(visibleArea()).intersected(rect().adjusted(0, 0, -1, -1)));
}

} // namespace amrlens::widgets
