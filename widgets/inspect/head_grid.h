#pragma once

#include "model/analysis/explanation.h"

#include <QWidget>

namespace amrlens::widgets {

/// A thumbnail of each attention head, nodes down and words across; a row for each layer.
class HeadGrid : public QWidget {
    Q_OBJECT

public:
    explicit HeadGrid(QWidget* parent = nullptr);

    /// May be null; it must outlive its use here.
    void setExplanation(const analysis::Explanation* explanation);
    QRect cellOf(int head) const;
    /// "Layer 3, head 5"
    QString nameOf(int head) const;

signals:
    /// -1 when the choice is withdrawn.
    void chosen(int head);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int count() const { return m_explanation ? static_cast<int>(m_explanation->heads.size()) : 0; }
    int headAt(QPoint position) const;
    void choose(int head);

    const analysis::Explanation* m_explanation = nullptr;
    int m_chosen = -1;
};

} // namespace amrlens::widgets
