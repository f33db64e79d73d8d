#pragma once

#include "widgets/document/inspection.h"
#include "widgets/document/job_queue.h"
#include "widgets/graph/drawing.h"
#include "widgets/graph/glossary.h"

#include <QGraphicsView>

namespace amrlens::widgets {

class Minimap;

/// The current graph with its heat and flags. Drag pans, the wheel zooms, and the arrow keys walk the tree.
class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    explicit GraphView(Inspection& inspection, QWidget* parent = nullptr);
    ~GraphView() override;

    /// Null while there is none.
    const Drawing* drawing() const { return m_drawing.get(); }
    /// Shows the whole graph, and keeps doing so until the user zooms.
    void fit();
    void zoomIn();
    void zoomOut();
    /// Shows these in place of the active sentence's flags, until another entry comes.
    void showBadges(diagnosis::Diagnosis badges);
    void setGlossary(const Glossary& glossary) { m_glossary = glossary; }
    /// What a tool tip says of a node or edge.
    QString describe(const Focus& focus) const;

signals:
    void clicked(const Focus& focus);
    void menuRequested(int node, QPoint globalPosition);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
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
    void showEntry();
    void layOut();
    void adopt(std::unique_ptr<Drawing> drawing);
    void showFlags();
    void showHighlight();
    void reveal(const Focus& focus);
    void zoomBy(double factor, ViewportAnchor anchor);
    Focus focusAt(QPoint position) const;
    /// Of the node that was walked to, and the edge to it.
    QString describeWalked() const;

    Inspection& m_inspection;
    QGraphicsScene m_scene;
    std::unique_ptr<Drawing> m_drawing; ///< its items leave the scene as it goes
    std::optional<diagnosis::Diagnosis> m_badges;
    Glossary m_glossary;
    Minimap* m_minimap;
    QString m_emptyState;
    QPoint m_pressed;
    int m_walked = amr::none;   ///< the node that the arrow keys move on from
    int m_toReveal = amr::none; ///< once the layout is done
    bool m_fitting = true;
    JobQueue m_layouts;
};

} // namespace amrlens::widgets
