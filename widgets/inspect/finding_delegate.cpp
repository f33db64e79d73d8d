#include "widgets/inspect/finding_delegate.h"

#include "widgets/style/flag_marks.h"
#include "widgets/style/row_background.h"

#include <QAbstractItemView>

namespace amrlens::widgets {
namespace {

using diagnosis::Judgement;

constexpr QMargins padding(36, 8, 12, 8);
constexpr int clueIndent = 10;

} // namespace

FindingDelegate::FindingDelegate(QAbstractItemView* view) : QStyledItemDelegate(view), m_view(view) {}

std::vector<std::pair<QRect, QString>> FindingDelegate::paragraphs(const QStyleOptionViewItem& option,
                                                                   const QModelIndex& index) const {
    std::vector<std::pair<QRect, QString>> result;
    int top = padding.top() + option.fontMetrics.height() + 2;
    const auto add = [&](const QString& text, int left) {
        QRect area(left, top, m_view->viewport()->width() - left - padding.right(), 0);
        area.setHeight(option.fontMetrics.boundingRect(area, Qt::TextWordWrap, text).height());
        result.emplace_back(area, text);
        top += area.height() + 4;
    };
    add(index.data().toString(), padding.left());
    if (m_view->selectionModel()->isSelected(index)) {
        for (const QString& clue : index.data(evidenceRole).toStringList())
            add(clue, padding.left() + clueIndent);
    }
    return result;
}

QSize FindingDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return {m_view->viewport()->width(), paragraphs(option, index).back().first.bottom() + padding.bottom()};
}

void FindingDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Colours colours(option.palette);
    const auto type = static_cast<diagnosis::FlagType>(index.data(typeRole).toInt());
    const auto judgement = static_cast<Judgement>(index.data(judgementRole).toInt());
    const QRect heading(padding.left(), padding.top(), option.rect.width() - padding.left() - padding.right(),
                        option.fontMetrics.height());
    painter->save();
    paintRowBackground(*painter, option);
    painter->translate(option.rect.topLeft());
    for (const auto& [area, text] : paragraphs(option, index)) {
        const bool isClue = area.left() > padding.left();
        painter->setPen(isClue || judgement == Judgement::Dismissed ? colours.muted : colours.ink);
        painter->drawText(area, Qt::TextWordWrap, text);
        if (isClue)
            painter->fillRect(padding.left(), area.top() + 2, 2, area.height() - 4, colours.line);
    }

    const QString status = judgement == Judgement::Open       ? tr("%1%")
                           : judgement == Judgement::Accepted ? tr("accepted · %1%")
                                                              : tr("dismissed · %1%");
    painter->setPen(judgement == Judgement::Accepted ? option.palette.link().color() : colours.muted);
    painter->drawText(heading, Qt::AlignRight, status.arg(index.data(confidenceRole).toInt()));
    QFont title = option.font;
    title.setBold(true);
    title.setStrikeOut(judgement == Judgement::Dismissed);
    painter->setFont(title);
    painter->setPen(colours.ink);
    painter->setOpacity(judgement == Judgement::Dismissed ? 0.5 : 1);
    painter->drawText(heading, Qt::AlignLeft, titleOf(type));
    drawFlagMark(*painter, {heading.left() - 16.0, QRectF(heading).center().y()}, 7.5, type, colours);
    painter->restore();
}

} // namespace amrlens::widgets
