#pragma once

#include "widgets/document/rows_model.h"

namespace amrlens::widgets {

/// The shown entries with their measures, for the system that is looked at. Tags and notes can be edited.
class CorpusModel : public RowsModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Id,
        Sentence,
        Flags,
        Confidence,
        Bleu,
        Chrf,
        Meteor,
        Difference,
        Size,
        Depth,
        Reentrancies,
        Tags,
        Note
    };
    /// Of the Flags column; add a FlagType.
    static constexpr int firstCountRole = Qt::UserRole;

    using RowsModel::RowsModel;

    /// As "sort:" names the column.
    static QString keyOf(int column);

    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : Note + 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    QString textOf(const QModelIndex& index) const;
};

} // namespace amrlens::widgets
