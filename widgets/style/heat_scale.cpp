#include "widgets/style/heat_scale.h"

#include "widgets/graph/drawing.h"

#include <QCoreApplication>

namespace amrlens::widgets {
namespace {

constexpr double barWidth = 130;
constexpr double barHeight = 10;
constexpr double gap = 6;

struct HeatScale {
    Q_DECLARE_TR_FUNCTIONS(HeatScale)
};

} // namespace

QString heatCaption(const session::StoredOutput& sentence, int word) {
    const std::string& kind = sentence.run.heatSource;
    // One head's attention comes with its own caption.
    const bool isHead = kind != "guided-coverage" && kind != "coverage" && kind != "cross-attention";
    QString source = kind == "guided-coverage"   ? HeatScale::tr("Guided coverage")
                     : kind == "coverage"        ? HeatScale::tr("Coverage")
                     : kind == "cross-attention" ? HeatScale::tr("Cross-attention")
                                                 : QString::fromStdString(kind);
    if (sentence.system.kind != session::SystemKind::Model && !isHead)
        source = HeatScale::tr("%1, as “%2” reads this text").arg(source, QString::fromStdString(sentence.run.model));
    if (word == amr::none)
        return HeatScale::tr("%1 · whole sentence").arg(source);
    return HeatScale::tr("%1 · the word “%2”")
        .arg(source, QString::fromUtf8(sentence.output.diagnosis.words[word].of(sentence.output.text)));
}

void drawHeatScale(QPainter& painter, const QRectF& area, const Colours& colours, const session::StoredOutput& sentence,
                   int word) {
    const QFontMetricsF metrics(painter.font());
    QRectF rest = area;
    const auto write = [&](const QString& part, const QColor& colour, double advance) {
        painter.setPen(colour);
        painter.drawText(rest, Qt::AlignVCenter, metrics.elidedText(part, Qt::ElideRight, rest.width()));
        rest.setLeft(rest.left() + advance);
    };
    write(QStringLiteral("0"), colours.muted, metrics.horizontalAdvance(u'0') + gap);
    const QRectF bar(std::floor(rest.left()) + 0.5, std::floor(area.center().y() - (barHeight / 2)) + 0.5, barWidth,
                     barHeight);
    QLinearGradient scale(bar.topLeft(), bar.topRight());
    for (int stop = 0; stop <= 4; ++stop)
        scale.setColorAt(stop / 4.0, colours.heat(stop / 4.0));
    painter.setBrush(scale);
    painter.setPen(colours.line);
    painter.drawRoundedRect(bar, 3, 3);
    rest.setLeft(bar.right() + gap);
    write(word == amr::none ? HeatScale::tr("%1+").arg(fullSentenceHeat) : QStringLiteral("1"), colours.muted,
          metrics.horizontalAdvance(QStringLiteral("2+")) + (3 * gap));
    write(heatCaption(sentence, word), colours.ink, 0);
}

} // namespace amrlens::widgets
