#pragma once

#include "widgets/document/workbench.h"

#include <QTableWidget>

namespace amrlens::widgets {

/// Systems by figures for the shown entries, with intervals and significance. A click on a row looks at its system.
class ScoresTable : public QTableWidget {
    Q_OBJECT

public:
    explicit ScoresTable(Workbench& workbench, QWidget* parent = nullptr);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void rebuild();
    QTableWidgetItem* cellOf(std::size_t system, analysis::Figure figure) const;

    Workbench& m_workbench;
};

QString titleOf(analysis::Figure figure);

} // namespace amrlens::widgets
