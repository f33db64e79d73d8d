#include "widgets/models/loss_chart.h"

#include "widgets/style/theme.h"

#include <QLocale>
#include <QPainter>

#include <cmath>

namespace amrlens::widgets {
namespace {

/// 1, 2 or 5 times a power of ten, so that at most `count` of them cover `range`.
double tickFor(double range, int count) {
    const double power = std::pow(10, std::floor(std::log10(range / count)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power * count >= range)
            return factor * power;
    }
    return 10 * power;
}

} // namespace

LossChart::LossChart(QWidget* parent) : QWidget(parent) {
    setMinimumHeight(200);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setAccessibleName(tr("Loss by step"));
}

void LossChart::clear() {
    m_training.clear();
    m_dev.clear();
    update();
}

void LossChart::add(const neural::TrainingReport& report) {
    m_steps = report.steps;
    m_training << QPointF(report.step, report.loss);
    if (report.devLoss && std::isfinite(*report.devLoss))
        m_dev << QPointF(report.step, *report.devLoss);
    update();
}

QTransform LossChart::paintAxes(QPainter& painter, const QRectF& plot) const {
    const Colours colours(palette());
    const double highest = std::max(QPolygonF(m_training + m_dev).boundingRect().bottom(), 0.01);
    const double tick = tickFor(highest, 5);
    const int ticks = static_cast<int>(std::ceil(highest / tick));
    const QTransform map(plot.width() / m_steps, 0, 0, -plot.height() / (ticks * tick), plot.left(), plot.bottom());
    const double line = fontMetrics().height();
    for (int i = 0; i <= ticks; ++i) {
        const double y = std::round(map.map(QPointF(0, i * tick)).y()) + 0.5;
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(colours.muted);
        painter.drawText(QRectF(0, y - line, plot.left() - 8, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                         locale().toString(i * tick));
    }
    for (int step = 0; step <= m_steps; step += std::max(1, static_cast<int>(tickFor(m_steps, 8))))
        painter.drawText(QRectF(map.map(QPointF(step, 0)) + QPointF(-40, 5), QSizeF(80, line)), Qt::AlignCenter,
                         locale().toString(step));
    return map;
}

void LossChart::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours.muted);
    if (m_training.empty()) {
        painter.drawText(rect(), Qt::AlignCenter, tr("The loss is drawn here as the model learns."));
        return;
    }
    const double line = fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(3 * line, 2.5 * line, -1.5 * line, -2 * line);
    painter.drawText(QPointF(plot.left(), 1.5 * line), accessibleName());
    const QTransform map = paintAxes(painter, plot);

    double right = plot.right();
    const auto paintCurve = [&](const QPolygonF& curve, const QColor& colour, const QString& name, double dot) {
        const double left = right - fontMetrics().horizontalAdvance(name);
        painter.setPen(colours.ink);
        painter.drawText(QPointF(left, 1.5 * line), name);
        const QPointF key(left - line, 1.22 * line);
        right = left - (3 * line);
        painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(colour);
        painter.drawLine(key - QPointF(line / 2, 0), key + QPointF(line / 2, 0));
        painter.drawPolyline(map.map(curve));
        for (const QPointF& point : map.map(curve) + QPolygonF{key})
            painter.drawEllipse(point, dot, dot);
    };
    if (!m_dev.empty()) {
        const QPointF best = *std::ranges::min_element(m_dev, {}, &QPointF::y);
        paintCurve(m_dev, colours.system(1),
                   tr("Dev, lowest %L1 at step %L2").arg(best.y(), 0, 'f', 2).arg(static_cast<int>(best.x())), 2.5);
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(map.map(best), 7, 7);
    }
    paintCurve(m_training, colours.system(0), tr("Training"), 0);
}

} // namespace amrlens::widgets
