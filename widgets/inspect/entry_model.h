#pragma once

#include "widgets/document/document.h"

#include <QAbstractListModel>
#include <QSortFilterProxyModel>

namespace amrlens::widgets {

/// A document's entries with the listed system's sentence and flag counts.
class EntryModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Waiting, Done, Broken };
    /// The display role is the sentence or, until there is one, the reference or the error.
    static constexpr int nameRole = Qt::UserRole;
    static constexpr int stateRole = Qt::UserRole + 1;
    static constexpr int editedRole = Qt::UserRole + 2;
    static constexpr int sourceRole = Qt::UserRole + 3;     ///< the entry as written
    static constexpr int firstCountRole = Qt::UserRole + 4; ///< add a FlagType

    explicit EntryModel(Document& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Document& m_document;
};

/// Keeps the entries that hold some text, in their PENMAN or their sentence, and have some kind of trouble.
class EntryFilter : public QSortFilterProxyModel {
    Q_OBJECT

public:
    /// The flag types come in the order of FlagType.
    enum class Show : std::uint8_t {
        All,
        Flagged,
        UnderTranslation,
        OverTranslation,
        SemanticConfusion,
        Unflagged,
        Broken
    };

    using QSortFilterProxyModel::QSortFilterProxyModel;
    void setCriteria(const QString& text, Show show);

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    bool hasTrouble(const QModelIndex& index) const;

    QString m_text;
    Show m_show = Show::All;
};

} // namespace amrlens::widgets
