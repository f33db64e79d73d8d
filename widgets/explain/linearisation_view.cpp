#include "widgets/explain/linearisation_view.h"

#include "widgets/explain/canvas.h"
#include "widgets/explain/stepper.h"

#include <QVBoxLayout>

namespace amrlens::widgets {

using Kind = amr::Symbol::Kind;

LinearisationView::LinearisationView(Inspection& inspection, QWidget* parent)
    : QWidget(parent), m_inspection(inspection), m_stepper(new Stepper(450)),
      m_picture(new Canvas(tr("Linearisation"), std::bind_front(&LinearisationView::paintSymbols, this))) {
    setFocusProxy(m_stepper);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 8, 10, 8);
    layout->addWidget(m_stepper);
    layout->addWidget(m_picture, 1);
    m_picture->setMinimumHeight(5 * fontMetrics().height());
    connect(&inspection, &Inspection::entryChanged, this, &LinearisationView::showEntry);
    connect(&inspection, &Inspection::highlightChanged, m_picture, qOverload<>(&QWidget::update));
    connect(m_stepper, &Stepper::moved, this, &LinearisationView::showStep);
    showEntry();
}

QString LinearisationView::text() const {
    QStringList symbols;
    for (int i = 0; i <= m_stepper->step() && i < std::ssize(m_symbols); ++i)
        symbols << QString::fromStdString(m_symbols[i].text);
    return symbols.join(u' ');
}

void LinearisationView::showEntry() {
    m_symbols = amr::linearise(m_inspection.graph());
    m_stepper->reset(static_cast<int>(m_symbols.size()), static_cast<int>(m_symbols.size()));
    m_picture->setAccessibleDescription(text());
}

void LinearisationView::showStep() {
    // Where the walk stands after each symbol: a role goes down its edge, and a closing bracket comes back up.
    const amr::Graph& graph = m_inspection.graph();
    std::vector<std::pair<int, std::size_t>> path;
    Focus focus = Focus::onNode(0);
    for (const amr::Symbol& symbol : std::span(m_symbols).first(m_stepper->step() + 1)) {
        if (symbol.kind == Kind::Role) {
            auto& [node, next] = path.back();
            while (graph.isWikiLink(graph.edges[graph.nodes[node].edges[next]].child))
                ++next;
            const int edge = graph.nodes[node].edges[next++];
            focus = {graph.edges[edge].child, edge, {}};
        } else if (symbol.kind != Kind::Bracket) {
            focus = Focus::onNode(symbol.node);
        } else if (symbol.text == "(") {
            focus = Focus::onNode(path.emplace_back(focus.node, 0).first);
        } else {
            path.pop_back();
            focus = path.empty() ? Focus() : Focus::onNode(path.back().first);
        }
    }
    m_inspection.goTo(focus);
    m_picture->setAccessibleDescription(text());
}

void LinearisationView::paintSymbols(QPainter& painter, const QRectF& area, const Colours& colours) const {
    painter.setFont(scaled(fixedFont(), 1.15));
    const double height = 1.5 * painter.fontMetrics().height();
    std::vector<QRectF> boxes;
    QPointF next(2, 2);
    for (int i = 0; i <= m_stepper->step() && i < std::ssize(m_symbols); ++i) {
        const double width = painter.fontMetrics().horizontalAdvance(QString::fromStdString(m_symbols[i].text)) + 12;
        if (next.x() + width > area.width() && next.x() > 2)
            next = {2, next.y() + height + 5};
        boxes.emplace_back(next, QSizeF(width, height));
        next.rx() += width + 3;
    }
    painter.translate(0, std::min(0.0, area.height() - next.y() - height - 2));
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const amr::Symbol& symbol = m_symbols[i];
        const bool isLit = symbol.node != amr::none && m_inspection.highlight().nodes[symbol.node];
        Chip chip{symbol.kind == Kind::Role ? palette().link().color() : colours.muted};
        if (symbol.node != amr::none)
            chip = {colours.ink, colours.heat(symbol.kind == Kind::Pointer ? 0.35 : 0),
                    isLit ? colours.ink : colours.line, isLit};
        chip.draw(painter, boxes[i], QString::fromStdString(symbol.text));
    }
}

} // namespace amrlens::widgets
