#pragma once

#include "widgets/document/workbench.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace amrlens::widgets {

class BarChart;

/// The Overview workspace: the filter, and under it the scores, charts and entries that follow it.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    explicit OverviewPage(Workbench& workbench, QWidget* parent = nullptr);

signals:
    /// The user wants to see the current entry.
    void entryOpened();

protected:
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* createFootnote();
    QWidget* createCharts();
    void showOverview();
    void narrow(const QString& filter, int system);

    Workbench& m_workbench;
    QLabel* m_footnote;
    std::array<QVBoxLayout*, 2> m_columns{};
    std::vector<BarChart*> m_charts;
};

} // namespace amrlens::widgets
