#include "widgets/overview/scores_table.h"

#include "model/exchange/exports.h"
#include "widgets/style/empty_state.h"
#include "widgets/style/flag_marks.h"

#include <QCoreApplication>
#include <QEvent>
#include <QHeaderView>

namespace amrlens::widgets {
namespace {

using analysis::Figure;

constexpr int maxRowsShown = 7;

QString number(double value) {
    return QString::fromStdString(exchange::shown(value));
}

} // namespace

QString titleOf(Figure figure) {
    return QCoreApplication::translate("Overview", analysis::titleOf(figure));
}

ScoresTable::ScoresTable(Workbench& workbench, QWidget* parent)
    : QTableWidget(0, analysis::allFigures.size() + 1, parent), m_workbench(workbench) {
    setAccessibleName(tr("Scores"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionsClickable(false);
    connect(&workbench, &Workbench::overviewChanged, this, &ScoresTable::rebuild);
    connect(this, &QTableWidget::cellClicked, this, [&workbench](int row) {
        workbench.document().inspection().setSystem(session::System(workbench.overview().systems[row]));
    });
    rebuild();
}

QTableWidgetItem* ScoresTable::cellOf(std::size_t system, Figure figure) const {
    const analysis::Overview& overview = m_workbench.overview();
    auto* cell = new QTableWidgetItem(number(overview.totals[system].value(figure)));
    cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QFont weight = font();
    weight.setBold(overview.isBest(system, figure));
    cell->setFont(weight);
    const metrics::Comparison* test = overview.comparison(system, figure);
    if (!test)
        return cell;
    cell->setText(tr("%1%2 ± %3")
                      .arg(exchange::isSignificant(overview, system, figure) ? QStringLiteral("* ") : QString(),
                           cell->text(), number((test->interval.high - test->interval.low) / 2)));
    QString tip = tr("95% interval: %1 to %2").arg(number(test->interval.low), number(test->interval.high));
    if (overview.systems[system].id != overview.against) {
        tip += tr("\nDifference from %1: %2 to %3\nPaired bootstrap: p = %4\nApproximate randomisation: p = %5")
                   .arg(QString::fromStdString(m_workbench.view().nameOf(overview.against)),
                        number(test->difference.low), number(test->difference.high),
                        QString::number(test->bootstrapP, 'f', 4), QString::number(test->randomisationP, 'f', 4));
    }
    cell->setToolTip(
        plainToolTip(tip + u'\n' + m_workbench.signature(metrics::allMetrics.at(static_cast<std::size_t>(figure)))));
    return cell;
}

void ScoresTable::rebuild() {
    const analysis::Overview& overview = m_workbench.overview();
    const Colours colours(palette());
    setHorizontalHeaderItem(0, new QTableWidgetItem(tr("System")));
    horizontalHeaderItem(0)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    const std::array meanings{
        tr("Under-translation flags for each 100 graphs"), tr("Over-translation flags for each 100 graphs"),
        tr("Semantic confusion flags for each 100 graphs"), tr("The share of graphs with any flag"),
        tr("The share of nodes that no flag finds lost or replaced")};
    for (const Figure figure : analysis::allFigures) {
        const auto index = static_cast<std::size_t>(figure);
        auto* heading = new QTableWidgetItem(widgets::titleOf(figure));
        heading->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        heading->setToolTip(figure <= Figure::Meteor ? m_workbench.signature(metrics::allMetrics.at(index))
                                                     : meanings.at(index - metrics::allMetrics.size()));
        setHorizontalHeaderItem(static_cast<int>(index) + 1, heading);
    }
    setRowCount(static_cast<int>(overview.systems.size()));
    for (int row = 0; row < rowCount(); ++row) {
        const session::System& system = overview.systems[row];
        const QString name = QString::fromStdString(system.name);
        setItem(row, 0,
                new QTableWidgetItem(systemIcon(row, colours), system.id == m_workbench.view().system
                                                                   ? tr("%1  (A)").arg(name)
                                                               : system.id == overview.against ? tr("%1  (B)").arg(name)
                                                                                               : name));
        for (const Figure figure : analysis::allFigures)
            setItem(row, static_cast<int>(figure) + 1, cellOf(row, figure));
    }
    setFixedHeight(horizontalHeader()->sizeHint().height() +
                   (std::clamp(rowCount(), 1, maxRowsShown) * verticalHeader()->defaultSectionSize()) + 4);
}

void ScoresTable::changeEvent(QEvent* event) {
    QTableWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        rebuild();
}

void ScoresTable::paintEvent(QPaintEvent* event) {
    QTableWidget::paintEvent(event);
    if (rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(Colours(palette()).muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter,
                         tr("No system yet. Generate, or import a file of outputs."));
    }
}

} // namespace amrlens::widgets
