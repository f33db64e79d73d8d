#include "widgets/overview/bar_chart.h"

#include "model/exchange/exports.h"
#include "widgets/style/theme.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>

namespace amrlens::widgets {
namespace {

constexpr int barPitch = 11;
constexpr int valueWidth = 34;
constexpr int padding = 4;

QString translated(const char* text) {
    return QCoreApplication::translate("Overview", text);
}

QString countOf(const analysis::Chart::Group& group) {
    return group.entries > 0 ? QStringLiteral("(%1)").arg(group.entries) : QString();
}

} // namespace

BarChart::BarChart(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
}

void BarChart::setChart(analysis::Chart chart) {
    m_chart = std::move(chart);
    m_pointed = std::min(m_pointed, groups() - 1);
    setAccessibleName(translated(m_chart.title));
    setFixedHeight(areaOf(std::max(groups(), 1) - 1).bottom() + padding);
    update();
}

QRect BarChart::areaOf(int group) const {
    const int pitch = std::max(systems() * barPitch, fontMetrics().height()) + (2 * padding);
    return {0, fontMetrics().height() + padding + (group * pitch), width(), pitch};
}

int BarChart::firstBarTop(int group) const {
    return areaOf(group).center().y() - (systems() * barPitch / 2) + 1;
}

int BarChart::labelWidth() const {
    int widest = 0;
    for (const analysis::Chart::Group& group : m_chart.groups)
        widest =
            std::max(widest, fontMetrics().horizontalAdvance(QString::fromStdString(group.label) + countOf(group)));
    return std::min(widest + (4 * padding), width() * 3 / 5);
}

void BarChart::pointAt(int group) {
    m_pointed = group;
    setCursor(group < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void BarChart::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) && groups() > 0)
        pointAt(std::clamp(m_pointed + (event->key() == Qt::Key_Up ? -1 : 1), 0, groups() - 1));
    else if (event->key() == Qt::Key_Return && m_pointed >= 0)
        emit chosen(QString::fromStdString(m_chart.groups[m_pointed].filter), -1);
    else
        QWidget::keyPressEvent(event);
}

void BarChart::leaveEvent(QEvent* /*event*/) {
    pointAt(-1);
}

void BarChart::mouseMoveEvent(QMouseEvent* event) {
    int group = groups() - 1;
    while (group >= 0 && !areaOf(group).contains(event->pos()))
        --group;
    pointAt(group);
}

void BarChart::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (m_pointed < 0 || event->button() != Qt::LeftButton)
        return;
    const int bar = std::clamp((event->pos().y() - firstBarTop(m_pointed)) / barPitch, 0, systems() - 1);
    emit chosen(QString::fromStdString(m_chart.groups[m_pointed].filter), event->pos().x() < labelWidth() ? -1 : bar);
}

void BarChart::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours(palette());
    QPainter painter(this);
    QFont bold = font();
    bold.setBold(true);
    QFont small = font();
    small.setPixelSize(10);
    const auto write = [&](const QRect& area, const QString& text, const QFont& with, const QColor& ink) {
        painter.setFont(with);
        painter.setPen(ink);
        const QString fitted = painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width());
        painter.drawText(area, Qt::AlignVCenter | Qt::TextDontClip, fitted);
        return area.adjusted(painter.fontMetrics().horizontalAdvance(fitted) + padding + 1, 0, 0, 0);
    };
    write(write({padding, 0, width() - padding, fontMetrics().height()}, translated(m_chart.title), bold, colours.ink),
          translated(m_chart.unit), small, colours.muted);
    if (groups() == 0)
        write(areaOf(0).adjusted(padding, 0, 0, 0), tr("Nothing to show."), font(), colours.muted);

    double most = 1e-9;
    for (const analysis::Chart::Group& group : m_chart.groups) {
        for (const double value : group.values)
            most = std::fmax(most, value);
    }
    const int left = labelWidth();
    for (int index = 0; index < groups(); ++index) {
        const analysis::Chart::Group& group = m_chart.groups[index];
        const QRect area = areaOf(index);
        if (index == m_pointed)
            painter.fillRect(area, palette().alternateBase());
        const QRect rest = write({padding, area.top(), left - padding, area.height()},
                                 QString::fromStdString(group.label), font(), colours.ink);
        write(rest, countOf(group), small, colours.muted);
        for (int system = 0; system < systems(); ++system) {
            const double value = group.values[system];
            const QRect bar(left, firstBarTop(index) + (system * barPitch) + 1,
                            std::max(qRound((width() - left - valueWidth) * std::fmax(value, 0) / most), 1),
                            barPitch - 3);
            painter.fillRect(bar, colours.system(system));
            write({bar.right() + padding, bar.top(), valueWidth, bar.height()},
                  group.entries > 0 ? QString::fromStdString(exchange::shown(value)) : QString::number(value), small,
                  colours.muted);
        }
    }
}

} // namespace amrlens::widgets
