#pragma once

#include "widgets/document/rows_model.h"

namespace amrlens::widgets {

/// The shown entries with the listed system's sentence and flag counts.
class EntryModel : public RowsModel {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Waiting, Done, Broken };
    /// The display role is the sentence or, until there is one, the reference or the error.
    static constexpr int nameRole = Qt::UserRole;
    static constexpr int stateRole = Qt::UserRole + 1;
    static constexpr int editedRole = Qt::UserRole + 2;
    static constexpr int tagsRole = Qt::UserRole + 3;
    static constexpr int firstCountRole = Qt::UserRole + 4; ///< add a FlagType

    using RowsModel::RowsModel;

    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 1; }
    QVariant data(const QModelIndex& index, int role) const override;
};

} // namespace amrlens::widgets
