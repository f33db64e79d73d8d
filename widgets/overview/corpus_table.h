#pragma once

#include "widgets/overview/corpus_model.h"

#include <QTableView>

namespace amrlens::widgets {

/// A row for each shown entry. A click on a heading writes its order into the filter.
class CorpusTable : public QTableView {
    Q_OBJECT

public:
    explicit CorpusTable(Workbench& workbench, QWidget* parent = nullptr);

signals:
    /// The user wants to see the current entry.
    void opened();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void sortBy(int column);
    void showOrder();

    Workbench& m_workbench;
    CorpusModel m_model;
};

} // namespace amrlens::widgets
