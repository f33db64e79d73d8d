#pragma once

#include "model/analysis/overview.h"

#include <QWidget>

namespace amrlens::widgets {

/// Groups of horizontal bars, one for each system. A group is chosen by a click, or by the arrow keys and Enter.
class BarChart : public QWidget {
    Q_OBJECT

public:
    explicit BarChart(QWidget* parent = nullptr);

    const analysis::Chart& chart() const { return m_chart; }
    void setChart(analysis::Chart chart);
    QRect areaOf(int group) const;

signals:
    /// `system` is the place of the bar that was hit, or -1.
    void chosen(const QString& filter, int system);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int groups() const { return static_cast<int>(m_chart.groups.size()); }
    int systems() const { return m_chart.groups.empty() ? 0 : static_cast<int>(m_chart.groups.front().values.size()); }
    int labelWidth() const;
    int firstBarTop(int group) const;
    void pointAt(int group);

    analysis::Chart m_chart;
    int m_pointed = -1;
};

} // namespace amrlens::widgets
