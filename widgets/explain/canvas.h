#pragma once

#include "widgets/style/theme.h"

#include <QPainter>
#include <QWidget>

namespace amrlens::widgets {

/// A picture that a function paints. What it shows should also be its accessible description.
class Canvas : public QWidget {
public:
    using Paint = std::function<void(QPainter&, const QRectF& area, const Colours&)>;

    Canvas(const QString& name, Paint paint) : m_paint(std::move(paint)) {
        setAccessibleName(name);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        m_paint(painter, rect(), Colours(palette()));
    }

private:
    Paint m_paint;
};

/// A token in a rounded box. The default has no box.
struct Chip {
    QColor ink;
    QColor fill = Qt::transparent;
    QColor outline = Qt::transparent;
    bool isBold = false;
    bool isStruck = false;

    void draw(QPainter& painter, const QRectF& box, const QString& text) const {
        painter.save();
        painter.setPen(QPen(outline, isBold ? 1.8 : 1));
        painter.setBrush(fill);
        painter.drawRoundedRect(box, 5, 5);
        QFont font = painter.font();
        font.setBold(isBold);
        font.setStrikeOut(isStruck);
        painter.setFont(font);
        painter.setPen(ink);
        painter.drawText(box, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, qCeil(box.width())));
        painter.restore();
    }
};

} // namespace amrlens::widgets
