#include "widgets/explain/encoders_view.h"

#include "widgets/explain/canvas.h"

#include <QButtonGroup>
#include <QLabel>
#include <QPainterPath>
#include <QToolButton>
#include <QVBoxLayout>

namespace amrlens::widgets {
namespace {

enum Kind : std::uint8_t { Sequence, Tree, Graph };

} // namespace

EncodersView::EncodersView(Inspection& inspection, QWidget* parent)
    : QWidget(parent), m_inspection(inspection), m_graph(inspection.graph()), m_kinds(new QButtonGroup(this)) {
    auto* picture = new Canvas(tr("What the encoder follows"), std::bind_front(&EncodersView::paintTokens, this));
    picture->setMinimumHeight(6 * fontMetrics().height());
    auto* choices = new QHBoxLayout;
    for (const QString& title : {tr("Sequence"), tr("Tree"), tr("Graph")}) {
        auto* button = new QToolButton;
        button->setObjectName(QStringLiteral("choice"));
        button->setText(title);
        button->setCheckable(true);
        m_kinds->addButton(button, choices->count());
        choices->addWidget(button);
    }
    auto* note = new QLabel;
    note->setObjectName(QStringLiteral("hint"));
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    choices->addSpacing(8);
    choices->addWidget(note, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 8, 10, 8);
    layout->addLayout(choices);
    layout->addWidget(picture, 1);

    connect(m_kinds, &QButtonGroup::idToggled, this, [=, this] {
        note->setText(std::array{tr("Each token hears its neighbours."), tr("Each mention is a node of its own."),
                                 tr("A dashed edge goes to the node's first mention.")}
                          .at(std::max(m_kinds->checkedId(), 0)));
        picture->update();
    });
    m_kinds->button(Sequence)->setChecked(true);
    connect(&inspection, &Inspection::entryChanged, this,
            [this] { m_graph = amr::AnonymisedGraph(m_inspection.graph()); });
    connect(&inspection, &Inspection::highlightChanged, picture, qOverload<>(&QWidget::update));
}

std::vector<std::pair<int, int>> EncodersView::edges() const {
    if (m_kinds->checkedId() != Sequence)
        return m_kinds->checkedId() == Tree ? m_graph.treeEdges : m_graph.edges;
    std::vector<std::pair<int, int>> chain;
    for (int token = 1; token < std::ssize(m_graph.tokens); ++token)
        chain.emplace_back(token - 1, token);
    return chain;
}

void EncodersView::paintTokens(QPainter& painter, const QRectF& area, const Colours& colours) const {
    painter.setFont(sceneFont(fixedFont(), 15));
    constexpr double height = 28;
    std::vector<QRectF> boxes;
    double right = 0;
    for (const std::string& token : m_graph.tokens)
        right = boxes
                    .emplace_back(right + 4, 0,
                                  painter.fontMetrics().horizontalAdvance(QString::fromStdString(token)) + 12, height)
                    .right();
    const double scale = std::min(area.width() / (right + 4), fontMetrics().height() / 14.0);
    const double room = (area.height() / scale) - height;
    painter.scale(scale, scale);
    painter.translate(0, 0.68 * room);

    const std::vector<std::pair<int, int>> shown = edges();
    for (std::size_t i = 0; i < shown.size(); ++i) {
        const bool isReentrant = m_kinds->checkedId() == Graph && shown[i].second != m_graph.treeEdges[i].second;
        const double y = isReentrant ? height : 0;
        const QPointF from(boxes[shown[i].first].center().x() + 5, y);
        const QPointF to(boxes[shown[i].second].center().x() - 3, y);
        const double rise = std::min(14 + (0.22 * std::abs(to.x() - from.x())), (isReentrant ? 0.38 : 0.85) * room);
        const QPointF lift(0, isReentrant ? rise : -rise);
        QPainterPath arc(from);
        arc.cubicTo(from + lift, to + lift, to);
        const QColor colour = isReentrant ? palette().link().color() : colours.muted;
        painter.strokePath(arc, QPen(colour, isReentrant ? 2.2 : 1.2, isReentrant ? Qt::DashLine : Qt::SolidLine));
        const double back = isReentrant ? 7 : -7;
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(QPolygonF{to, to + QPointF(-4, back), to + QPointF(3, back)});
    }
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const int node = m_graph.origins[i].node;
        const bool isLit = node != amr::none && m_inspection.highlight().nodes[node];
        const Chip chip = node == amr::none
                              ? Chip{colours.muted}
                              : Chip{colours.ink, colours.heat(0.2), isLit ? colours.ink : colours.line, isLit};
        chip.draw(painter, boxes[i], QString::fromStdString(m_graph.tokens[i]));
    }
}

} // namespace amrlens::widgets
