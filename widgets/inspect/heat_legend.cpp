#include "widgets/inspect/heat_legend.h"

#include "widgets/style/flag_marks.h"
#include "widgets/style/heat_scale.h"

namespace amrlens::widgets {

HeatLegend::HeatLegend(Inspection& inspection, QWidget* parent) : QWidget(parent), m_inspection(inspection) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setToolTip(plainToolTip(tr("Each word spreads one unit of attention over the graph. A node that one word expresses "
                               "gets about 1; a node with none was probably left out.")));
    connect(&inspection, &Inspection::highlightChanged, this, qOverload<>(&QWidget::update));
}

QString HeatLegend::caption() const {
    return m_inspection.diagnosis().heat.empty()
               ? QString()
               : heatCaption(*m_inspection.active(), m_inspection.highlight().heatOfWord);
}

QSize HeatLegend::sizeHint() const {
    return {400, fontMetrics().height() + 10};
}

void HeatLegend::paintEvent(QPaintEvent* /*event*/) {
    if (m_inspection.diagnosis().heat.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawHeatScale(painter, rect(), Colours(palette()), *m_inspection.active(), m_inspection.highlight().heatOfWord);
}

} // namespace amrlens::widgets
