#include "widgets/document/rows_model.h"

#include <QAbstractItemView>
#include <QScrollBar>

namespace amrlens::widgets {

RowsModel::RowsModel(Workbench& workbench, QObject* parent) : QAbstractTableModel(parent), m_workbench(workbench) {
    connect(&workbench, &Workbench::aboutToReorder, this, &RowsModel::beginResetModel);
    connect(&workbench, &Workbench::reordered, this, &RowsModel::endResetModel);
    connect(&workbench, &Workbench::changed, this, [this] { announce(0, rowCount({}) - 1); });
    connect(&workbench.document(), &Document::rowChanged, this,
            [this](int row) { announce(m_workbench.placeOf(row), m_workbench.placeOf(row)); });
}

int RowsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_workbench.shown().size());
}

void RowsModel::announce(int first, int last) {
    if (last >= 0)
        emit dataChanged(index(first, 0), index(last, columnCount({}) - 1));
}

void RowsModel::attach(QAbstractItemView* view) {
    view->setModel(this);
    Document& document = m_workbench.document();
    const auto showCurrent = [this, view, &document] {
        if (const int place = m_workbench.placeOf(document.currentRow());
            place != view->currentIndex().row() || !view->selectionModel()->hasSelection())
            view->setCurrentIndex(index(place, 0));
    };
    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, &document](const QItemSelection& selected) {
                if (!selected.isEmpty())
                    document.select(rowOf(selected.front().topLeft()));
            });
    connect(&document, &Document::currentRowChanged, view, showCurrent);
    connect(this, &RowsModel::modelAboutToBeReset, view,
            [this, view] { m_scrolled = view->verticalScrollBar()->value(); });
    // New results must not move a list under the user's eyes; a new filter shows its top.
    connect(this, &RowsModel::modelReset, view, [this, view, showCurrent] {
        view->setAutoScroll(false);
        showCurrent();
        view->setAutoScroll(true);
        view->doItemsLayout();
        view->verticalScrollBar()->setValue(
            std::exchange(m_filter, m_workbench.filter()) == m_workbench.filter() ? m_scrolled : 0);
        if (m_filter.isEmpty())
            view->scrollTo(view->currentIndex());
    });
}

} // namespace amrlens::widgets
