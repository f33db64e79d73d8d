#pragma once

#include <QTimer>
#include <QWidget>

class QSlider;
class QToolButton;

namespace amrlens::widgets {

/// Back, play, forward and a slider, over the steps of something that unfolds.
class Stepper : public QWidget {
    Q_OBJECT

public:
    explicit Stepper(int millisecondsAStep, QWidget* parent = nullptr);

    /// Stops, and goes to `step` without a signal.
    void reset(int steps, int step);
    int step() const;

signals:
    void moved(int step);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QSlider* m_slider;
    QToolButton* m_play;
    QTimer m_timer;
};

} // namespace amrlens::widgets
