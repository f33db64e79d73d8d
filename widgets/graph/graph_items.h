#pragma once

#include "model/layout/layout.h"
#include "widgets/style/flag_marks.h"

#include <QGraphicsItem>

namespace amrlens::widgets {

/// What nodes and edges share: they can be lit, and carry flags.
class GraphItem : public QGraphicsItem {
public:
    int index() const { return m_index; }
    bool isLit() const { return m_lit; }
    void setLit(bool lit);
    const std::vector<diagnosis::FlagType>& flagTypes() const { return m_flags; }
    void setFlagTypes(std::vector<diagnosis::FlagType> types);
    void setColours(const Colours& colours);

protected:
    explicit GraphItem(int index) : m_index(index) {}
    const Colours& colours() const { return m_colours; }

private:
    static const Colours& lightColours();

    int m_index;
    Colours m_colours{lightColours()};
    bool m_lit = false;
    std::vector<diagnosis::FlagType> m_flags;
};

/// A concept is a pill with its variable; a constant is a square box in fixed-width type.
class NodeItem : public GraphItem {
public:
    NodeItem(int index, const amr::Node& node);
    static layout::Size measure(const amr::Node& node);

    /// From 0 to 1 on the heat scale.
    double heat() const { return m_heat; }
    void setHeat(double level);

    /// Whether one system expressed the node.
    struct Chip {
        int system = 0;
        bool isExpressed = true;
    };
    const std::vector<Chip>& chips() const { return m_chips; }
    void setChips(std::vector<Chip> chips);

    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QString m_variable;
    QString m_label;
    QRectF m_box;
    double m_heat = 0;
    std::vector<Chip> m_chips;
};

/// An arrow from a node to its child, with the role as written; dashed when it is re-entrant.
class EdgeItem : public GraphItem {
public:
    EdgeItem(int index, const amr::Edge& edge, const layout::Geometry::Edge& geometry);
    static layout::Size measure(const amr::Edge& edge);

    bool isReentrant() const { return m_reentrant; }
    const QPainterPath& curve() const { return m_curve; }

    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    /// The point of the curve that is nearest to the label.
    QPointF badgeCentre() const;

    QString m_role;
    bool m_reentrant;
    QPainterPath m_curve;
    QPolygonF m_arrow;
    QRectF m_label;
};

} // namespace amrlens::widgets
