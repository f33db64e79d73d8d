#include "widgets/overview/overview_page.h"

#include "model/exchange/exports.h"
#include "widgets/overview/bar_chart.h"
#include "widgets/overview/corpus_table.h"
#include "widgets/overview/filter_bar.h"
#include "widgets/overview/scores_table.h"

#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QSplitter>
#include <QVBoxLayout>

namespace amrlens::widgets {
namespace {

/// Those of graph properties go into the left column.
constexpr std::size_t chartsOnLeft = 4;

} // namespace

OverviewPage::OverviewPage(Workbench& workbench, QWidget* parent)
    : QWidget(parent), m_workbench(workbench), m_footnote(new QLabel) {
    auto* bar = new FilterBar(workbench);
    setFocusProxy(bar);
    auto* table = new CorpusTable(workbench);
    auto* splitter = new QSplitter;
    splitter->addWidget(createCharts());
    splitter->addWidget(table);
    splitter->setHandleWidth(1);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({450, 990});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(new ScoresTable(workbench));
    layout->addWidget(createFootnote());
    layout->addWidget(splitter, 1);
    connect(table, &CorpusTable::opened, this, &OverviewPage::entryOpened);
    connect(&workbench, &Workbench::overviewChanged, this, &OverviewPage::showOverview);
}

QWidget* OverviewPage::createFootnote() {
    m_footnote->setObjectName(QStringLiteral("hint"));
    m_footnote->setTextFormat(Qt::PlainText);
    m_footnote->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* charted = new QComboBox;
    charted->setAccessibleName(tr("What the charts show"));
    for (const analysis::Figure figure : analysis::allFigures)
        charted->addItem(widgets::titleOf(figure));
    charted->setCurrentIndex(static_cast<int>(analysis::Figure::Chrf));
    connect(charted, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_workbench.setCharted(analysis::allFigures.at(index)); });
    auto* preset = new QComboBox;
    preset->setAccessibleName(tr("How sentences are scored"));
    preset->addItems({tr("As sacreBLEU"), tr("As the paper")});
    preset->setToolTip(tr("The paper scores in lower case, after JAMR's tokenisation"));
    connect(preset, &QComboBox::currentIndexChanged, this, [this](int index) {
        metrics::Settings scoring = m_workbench.scoring();
        scoring.preset = static_cast<metrics::Preset>(index);
        m_workbench.setScoring(scoring);
    });

    auto* line = new QWidget;
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins(10, 5, 10, 5);
    layout->setSpacing(6);
    layout->addWidget(new QLabel(tr("Charts of")));
    layout->addWidget(charted);
    layout->addSpacing(10);
    layout->addWidget(m_footnote, 1);
    layout->addWidget(new QLabel(tr("Score")));
    layout->addWidget(preset);
    return line;
}

QWidget* OverviewPage::createCharts() {
    auto* sheet = new QWidget;
    sheet->setObjectName(QStringLiteral("charts"));
    auto* layout = new QHBoxLayout(sheet);
    layout->setContentsMargins(8, 8, 4, 8);
    for (QVBoxLayout*& column : m_columns) {
        column = new QVBoxLayout;
        column->setSpacing(10);
        column->addStretch();
        layout->addLayout(column, 1);
    }
    auto* scroll = new QScrollArea;
    scroll->setWidget(sheet);
    scroll->setWidgetResizable(true);
    scroll->setAccessibleName(tr("Charts"));
    scroll->setFrameShape(QFrame::NoFrame);
    return scroll;
}

void OverviewPage::showOverview() {
    const analysis::Overview& overview = m_workbench.overview();
    while (m_charts.size() < overview.charts.size()) {
        QVBoxLayout* column = m_columns.at(m_charts.size() < chartsOnLeft ? 0 : 1);
        column->insertWidget(column->count() - 1, m_charts.emplace_back(new BarChart));
        connect(m_charts.back(), &BarChart::chosen, this, &OverviewPage::narrow);
    }
    for (std::size_t i = 0; i < m_charts.size(); ++i)
        m_charts[i]->setChart(i < overview.charts.size() ? overview.charts[i] : analysis::Chart());

    QStringList parts{describeCount(m_workbench)};
    if (m_workbench.pending() > 0)
        parts << tr("scoring, %1 to go").arg(m_workbench.pending());
    if (overview.scored < overview.entries)
        parts << tr("%1 have a reference and every system's sentence").arg(overview.scored);
    if (overview.diagnosed < overview.entries)
        parts << tr("%1 have every system's flags").arg(overview.diagnosed);
    if (overview.systems.size() > 1)
        parts << tr("* differs from B at p < %1 by bootstrap and by randomisation").arg(exchange::significanceLevel);
    m_footnote->setText(m_workbench.filterError().isEmpty() ? parts.join(QStringLiteral(" · ")) : parts.front());
}

void OverviewPage::narrow(const QString& filter, int system) {
    // Errors and losses are one system's, so the bar that was hit says whose.
    const bool isOfSystem = filter.startsWith(QStringLiteral("error:")) || filter.startsWith(QStringLiteral("lost"));
    if (isOfSystem && system >= 0 && system < std::ssize(m_workbench.overview().systems))
        m_workbench.document().inspection().setSystem(session::System(m_workbench.overview().systems[system]));
    const QStringList terms = filter.split(u' ');
    const bool isThere = m_workbench.filter().split(u' ').contains(terms.front());
    m_workbench.replaceTerms(terms, isThere ? QString() : filter);
}

void OverviewPage::hideEvent(QHideEvent* /*event*/) {
    m_workbench.setOverviewWanted(false);
}

void OverviewPage::showEvent(QShowEvent* /*event*/) {
    m_workbench.setOverviewWanted(true);
}

} // namespace amrlens::widgets
