#pragma once

#include "widgets/document/inspection.h"

#include <QTableView>

namespace amrlens::widgets {

/// The active sentence's heat: a row for each node, a column for each word.
class AttentionModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int heatRole = Qt::UserRole;

    explicit AttentionModel(Inspection& inspection, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    diagnosis::Heat m_heat;
    QStringList m_nodes;
    QStringList m_words;
};

class AttentionMatrix : public QTableView {
    Q_OBJECT

public:
    explicit AttentionMatrix(Inspection& inspection, QWidget* parent = nullptr);

protected:
    void leaveEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Inspection& m_inspection;
};

} // namespace amrlens::widgets
