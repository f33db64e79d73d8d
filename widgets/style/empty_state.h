#pragma once

#include <QAbstractScrollArea>
#include <QPainter>

namespace amrlens::widgets {

/// Says, in the middle of a view that has nothing to show, why and what to do next. Call from its paintEvent.
inline void paintEmptyState(QAbstractScrollArea& view, const QString& message) {
    QPainter painter(view.viewport());
    painter.setPen(view.palette().color(QPalette::PlaceholderText));
    painter.drawText(view.viewport()->rect().adjusted(24, 8, -24, -8), Qt::AlignCenter | Qt::TextWordWrap, message);
}

} // namespace amrlens::widgets
