#include "widgets/inspect/heat_legend.h"

#include "widgets/inspect/graph_view.h"

namespace amrlens::widgets {
namespace {

constexpr int barWidth = 130;
constexpr int barHeight = 10;
constexpr int gap = 6;

} // namespace

HeatLegend::HeatLegend(Inspection& inspection, QWidget* parent) : QWidget(parent), m_inspection(inspection) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setToolTip(plainToolTip(tr("Each word spreads one unit of attention over the graph. A node that one word expresses "
                               "gets about 1; a node with none was probably left out.")));
    connect(&inspection, &Inspection::highlightChanged, this, qOverload<>(&QWidget::update));
}

QString HeatLegend::caption() const {
    const session::StoredOutput* sentence = m_inspection.active();
    if (!sentence || sentence->output.diagnosis.heat.empty())
        return {};
    const std::string& kind = sentence->run.heatSource;
    QString source = kind == "guided-coverage" ? tr("Guided coverage")
                     : kind == "coverage"      ? tr("Coverage")
                                               : tr("Cross-attention");
    if (sentence->system.kind != session::SystemKind::Model)
        source = tr("%1, as “%2” reads this text").arg(source, QString::fromStdString(sentence->run.model));
    const int word = m_inspection.highlight().heatOfWord;
    if (word == amr::none)
        return tr("%1 · whole sentence").arg(source);
    return tr("%1 · the word “%2”")
        .arg(source, QString::fromUtf8(sentence->output.diagnosis.words[word].of(sentence->output.text)));
}

QSize HeatLegend::sizeHint() const {
    return {barWidth * 3, fontMetrics().height() + 10};
}

void HeatLegend::paintEvent(QPaintEvent* /*event*/) {
    const QString text = caption();
    if (text.isEmpty())
        return;
    const Colours colours(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int x = 0;
    const auto write = [&](const QString& part, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(QRect(x, 0, width() - x, height()), Qt::AlignVCenter,
                         fontMetrics().elidedText(part, Qt::ElideRight, width() - x));
        x += fontMetrics().horizontalAdvance(part) + gap;
    };

    write(QStringLiteral("0"), colours.muted);
    const QRectF bar(x + 0.5, ((height() - barHeight) / 2.0) + 0.5, barWidth, barHeight);
    QLinearGradient scale(bar.topLeft(), bar.topRight());
    for (int stop = 0; stop <= 4; ++stop)
        scale.setColorAt(stop / 4.0, colours.heat(stop / 4.0));
    painter.setBrush(scale);
    painter.setPen(colours.line);
    painter.drawRoundedRect(bar, 3, 3);
    x += barWidth + gap;
    const int labelEnd = x + fontMetrics().horizontalAdvance(QStringLiteral("2+")) + (3 * gap);
    write(m_inspection.highlight().heatOfWord == amr::none ? tr("%1+").arg(fullSentenceHeat) : QStringLiteral("1"),
          colours.muted);
    x = labelEnd;
    write(text, colours.ink);
}

} // namespace amrlens::widgets
