#include "widgets/style/flag_marks.h"

#include <QCoreApplication>

#include <ranges>

namespace amrlens::widgets {
namespace {

using diagnosis::FlagType;

QIcon iconOf(const std::function<void(QPainter&)>& draw) {
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    draw(painter);
    painter.end();
    return {pixmap};
}

} // namespace

void drawFlagMark(QPainter& painter, QPointF centre, double radius, FlagType type, const Colours& colours) {
    QPolygonF shape{{0, -1.05}, {1.05, 0}, {0, 1.05}, {-1.05, 0}};
    QList<QLineF> sign{{-0.28, -0.28, 0.28, 0.28}, {-0.28, 0.28, 0.28, -0.28}};
    if (type == FlagType::UnderTranslation) {
        shape = {{-1, -0.75}, {1, -0.75}, {0, 0.95}};
        sign = {{-0.33, -0.22, 0.33, -0.22}};
    } else if (type == FlagType::OverTranslation) {
        shape = {{-1, 0.75}, {1, 0.75}, {0, -0.95}};
        sign = {{-0.33, 0.2, 0.33, 0.2}, {0, -0.13, 0, 0.53}};
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setBrush(colours.flag(type));
    painter.setPen(QPen(colours.flag(type), 0.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolygon(shape);
    painter.setPen(QPen(colours.canvas, 0.2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(sign);
    painter.restore();
}

QIcon flagIcon(FlagType type, const Colours& colours) {
    return iconOf([&](QPainter& painter) { drawFlagMark(painter, {16, 16}, 12, type, colours); });
}

QPen underlineOf(FlagType type, const Colours& colours) {
    return {colours.flag(type), 2.6, type == FlagType::OverTranslation ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap};
}

void drawSystemChip(QPainter& painter, QPointF centre, double radius, int place, bool isFilled,
                    const Colours& colours) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(isFilled ? colours.canvas : colours.system(place), radius / 3));
    painter.setBrush(isFilled ? colours.system(place) : colours.canvas);
    // Neighbours differ in shape too: a disc, a square, an upright bar.
    const QPointF corner(place % 3 == 2 ? 0.65 * radius : radius, place % 3 == 2 ? 1.25 * radius : radius);
    const double rounding = place % 3 == 0 ? radius : 0;
    painter.drawRoundedRect(QRectF(centre - corner, centre + corner), rounding, rounding);
    painter.restore();
}

QIcon systemIcon(int place, const Colours& colours) {
    return iconOf([&](QPainter& painter) { drawSystemChip(painter, {16, 16}, 11, place, true, colours); });
}

int drawFlagCounts(QPainter& painter, const QRect& area, const FlagCounts& counts, const Colours& colours) {
    int right = area.right();
    for (const FlagType type : std::views::reverse(diagnosis::flagTypes)) {
        const int count = counts.at(static_cast<std::size_t>(type));
        if (count == 0)
            continue;
        const QString number = QString::number(count);
        right -= painter.fontMetrics().horizontalAdvance(number);
        painter.setPen(colours.ink);
        painter.drawText(QRect(right, area.top(), area.right() - right + 1, area.height()), Qt::AlignVCenter, number);
        drawFlagMark(painter, {right - 10.0, QRectF(area).center().y()}, 6, type, colours);
        right -= 25;
    }
    return area.right() - right;
}

FlagCounts countFlags(const diagnosis::Diagnosis& diagnosis, float threshold) {
    FlagCounts counts{};
    for (const diagnosis::Finding& finding : diagnosis.findings)
        counts.at(static_cast<std::size_t>(finding.type())) += finding.isFlag(threshold) ? 1 : 0;
    return counts;
}

QString titleOf(FlagType type) {
    if (type == FlagType::UnderTranslation)
        return QCoreApplication::translate("FlagType", "Under-translation");
    if (type == FlagType::OverTranslation)
        return QCoreApplication::translate("FlagType", "Over-translation");
    return QCoreApplication::translate("FlagType", "Semantic confusion");
}

QString reasonOf(const diagnosis::Finding& finding) {
    return QString::fromStdString(
        finding.reason(QCoreApplication::translate("Reason", wordingOf(finding.cause)).toStdString()));
}

QString textOf(const diagnosis::Clue& clue) {
    return QString::fromStdString(clue.text(QCoreApplication::translate("Reason", wordingOf(clue.kind)).toStdString()));
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : QStringLiteral("<p style='white-space: pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

} // namespace amrlens::widgets
