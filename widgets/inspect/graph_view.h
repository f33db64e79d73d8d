#pragma once

#include "widgets/document/inspection.h"
#include "widgets/document/job_queue.h"
#include "widgets/graph/graph_scene.h"

#include <QGraphicsView>

namespace amrlens::widgets {

/// The whole sentence's attention that fills the heat scale; a node that one word expresses sits in the middle.
inline constexpr double fullSentenceHeat = 2;

/// The current graph with its heat and flags. Drag pans, the wheel zooms, and the arrow keys walk the tree.
class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    explicit GraphView(Inspection& inspection, QWidget* parent = nullptr);
    ~GraphView() override;

    const GraphScene& graphScene() const { return m_scene; }
    /// Shows the whole graph, and keeps doing so until the user zooms.
    void fit();
    void zoomIn();
    void zoomOut();

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void layOut();
    void showFlags();
    void showHighlight();
    void reveal(const Focus& focus);
    void zoomBy(double factor, ViewportAnchor anchor);
    Focus focusAt(QPoint position) const;
    QString describe(const Focus& focus) const;

    Inspection& m_inspection;
    GraphScene m_scene;
    QString m_emptyState;
    QPoint m_pressed;
    int m_walked = amr::none; ///< the node that the arrow keys move on from
    bool m_fitting = true;
    JobQueue m_layouts;
};

} // namespace amrlens::widgets
