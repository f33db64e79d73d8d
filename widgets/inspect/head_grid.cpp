#include "widgets/inspect/head_grid.h"

#include "widgets/style/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace amrlens::widgets {
namespace {

constexpr QMargins frame(24, 22, 6, 26);

} // namespace

HeadGrid::HeadGrid(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Attention heads"));
    setFocusPolicy(Qt::StrongFocus);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
}

void HeadGrid::setExplanation(const analysis::Explanation* explanation) {
    m_explanation = explanation;
    m_chosen = -1;
    update();
}

QRect HeadGrid::cellOf(int head) const {
    const int columns = m_explanation->headsPerLayer;
    const QRect area = rect().marginsRemoved(frame);
    const QSize cell(area.width() / columns, std::min(area.height() / (count() / columns), 2 * area.width() / columns));
    return {area.topLeft() + QPoint(head % columns * cell.width(), head / columns * cell.height()), cell - QSize(3, 3)};
}

QString HeadGrid::nameOf(int head) const {
    return tr("Layer %1, head %2")
        .arg((head / m_explanation->headsPerLayer) + 1)
        .arg((head % m_explanation->headsPerLayer) + 1);
}

int HeadGrid::headAt(QPoint position) const {
    for (int head = 0; head < count(); ++head) {
        if (cellOf(head).adjusted(-1, -1, 2, 2).contains(position))
            return head;
    }
    return -1;
}

void HeadGrid::choose(int head) {
    m_chosen = head;
    update();
    emit chosen(head);
}

bool HeadGrid::event(QEvent* event) {
    if (const auto* help = dynamic_cast<const QHelpEvent*>(event); help && headAt(help->pos()) >= 0) {
        QToolTip::showText(help->globalPos(), nameOf(headAt(help->pos())), this);
        return true;
    }
    return QWidget::event(event);
}

void HeadGrid::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        choose(-1);
    } else if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down && count() > 0) {
        const std::array steps{-1, -m_explanation->headsPerLayer, 1, m_explanation->headsPerLayer};
        choose(m_chosen < 0 ? 0 : (m_chosen + steps.at(event->key() - Qt::Key_Left) + count()) % count());
    } else {
        QWidget::keyPressEvent(event);
    }
}

void HeadGrid::mousePressEvent(QMouseEvent* event) {
    const int head = headAt(event->pos());
    choose(head == m_chosen ? -1 : head);
}

void HeadGrid::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours(palette());
    QPainter painter(this);
    for (int head = 0; head < count(); ++head) {
        const diagnosis::Heat& heat = m_explanation->heads[head];
        const QRect cell = cellOf(head);
        QImage image(heat.words, heat.empty() ? 0 : static_cast<int>(heat.values.size()) / heat.words,
                     QImage::Format_RGB32);
        for (int node = 0; node < image.height(); ++node) {
            for (int word = 0; word < heat.words; ++word)
                image.setPixelColor(word, node, colours.heat(std::sqrt(heat.at(node, word))));
        }
        painter.drawImage(cell, image);
        painter.setPen(head == m_chosen ? QPen(palette().highlight(), 2) : QPen(palette().mid(), 1));
        painter.drawRect(cell);
        painter.setPen(colours.muted);
        const int columns = m_explanation->headsPerLayer;
        if (head < columns)
            painter.drawText(QRect(cell.left(), 0, cell.width(), frame.top()), Qt::AlignCenter,
                             QString::number(head + 1));
        if (head % columns == 0)
            painter.drawText(QRect(0, cell.top(), frame.left(), cell.height()), Qt::AlignCenter,
                             QString::number((head / columns) + 1));
    }
    if (count() > 0)
        painter.drawText(rect().adjusted(frame.left(), 0, 0, -5), Qt::AlignBottom,
                         m_chosen < 0 ? tr("Layers down, heads across. Click one to show it.")
                                      : tr("%1. Click it again to go back.").arg(nameOf(m_chosen)));
}

} // namespace amrlens::widgets
