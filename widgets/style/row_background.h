#pragma once

#include <QPainter>
#include <QStyleOptionViewItem>

namespace amrlens::widgets {

/// A list row's ground. Selection is a tint and a bar, so that flags keep their own colours on it.
inline void paintRowBackground(QPainter& painter, const QStyleOptionViewItem& option) {
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter.fillRect(option.rect, option.palette.alternateBase());
        painter.fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), option.palette.accent());
    } else if (option.state.testFlag(QStyle::State_MouseOver)) {
        painter.fillRect(option.rect, option.palette.window());
    }
    painter.fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()), option.palette.window());
}

} // namespace amrlens::widgets
