#pragma once

#include <QWidget>

class QGraphicsView;

namespace amrlens::widgets {

class Drawing;

/// The whole graph in a view's corner while part of it is out of sight. A click or drag moves the view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(QGraphicsView* view);

    /// Call when the drawing, which may be null, or the visible part has changed.
    void follow(const Drawing* drawing);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF visibleArea() const;
    QTransform fromScene() const;

    QGraphicsView* m_view;
    const Drawing* m_drawing = nullptr;
};

} // namespace amrlens::widgets
