#pragma once

#include "widgets/document/workbench.h"

#include <QAbstractTableModel>

class QAbstractItemView;

namespace amrlens::widgets {

/// The rows that a workbench shows, in its order.
class RowsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit RowsModel(Workbench& workbench, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent) const override;
    /// Becomes the view's model, and keeps its selection and the document's current entry the same.
    void attach(QAbstractItemView* view);

protected:
    Workbench& workbench() const { return m_workbench; }
    int rowOf(const QModelIndex& index) const { return m_workbench.shown()[index.row()]; }

private:
    void announce(int first, int last);

    Workbench& m_workbench;
    int m_scrolled = 0;
    QString m_filter; ///< the one that m_scrolled belongs to
};

} // namespace amrlens::widgets
