#pragma once

#include "model/neural/training.h"

#include <QWidget>

namespace amrlens::widgets {

/// Training and dev loss by step.
class LossChart : public QWidget {
    Q_OBJECT

public:
    explicit LossChart(QWidget* parent = nullptr);

    void clear();
    void add(const neural::TrainingReport& report);
    const QPolygonF& training() const { return m_training; }
    const QPolygonF& dev() const { return m_dev; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the map from steps and losses to the plot.
    QTransform paintAxes(QPainter& painter, const QRectF& plot) const;

    QPolygonF m_training;
    QPolygonF m_dev;
    int m_steps = 1;
};

} // namespace amrlens::widgets
