#pragma once

#include <QStyledItemDelegate>

namespace amrlens::widgets {

/// A finding's mark, type and confidence, with the reason wrapped under them and, while it is selected, its evidence.
class FindingDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// The display role is the reason.
    static constexpr int typeRole = Qt::UserRole;
    static constexpr int confidenceRole = Qt::UserRole + 1; ///< in percent
    static constexpr int judgementRole = Qt::UserRole + 2;
    static constexpr int evidenceRole = Qt::UserRole + 3; ///< a line for each clue
    static constexpr int placeRole = Qt::UserRole + 4;    ///< among its sentence's findings

    explicit FindingDelegate(QAbstractItemView* view);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    /// The reason, then each clue that shows.
    std::vector<std::pair<QRect, QString>> paragraphs(const QStyleOptionViewItem& option,
                                                      const QModelIndex& index) const;

    QAbstractItemView* m_view;
};

} // namespace amrlens::widgets
