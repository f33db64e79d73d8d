#include "widgets/explain/stepper.h"

#include <QHBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace amrlens::widgets {

Stepper::Stepper(int millisecondsAStep, QWidget* parent) : QWidget(parent), m_slider(new QSlider(Qt::Horizontal)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    const auto addButton = [&](const QString& text, const QString& name) {
        auto* button = new QToolButton;
        button->setObjectName(QStringLiteral("choice"));
        button->setText(text);
        button->setAccessibleName(name);
        button->setToolTip(name);
        layout->addWidget(button);
        return button;
    };
    connect(addButton(QStringLiteral("←"), tr("One step back")), &QToolButton::clicked, this,
            [this] { m_slider->setValue(step() - 1); });
    m_play = addButton(tr("Play"), tr("Play"));
    connect(addButton(QStringLiteral("→"), tr("One step forward")), &QToolButton::clicked, this,
            [this] { m_slider->setValue(step() + 1); });
    layout->addSpacing(6);
    layout->addWidget(m_slider, 1);
    m_slider->setAccessibleName(tr("Step"));
    m_slider->setPageStep(1);
    setFocusProxy(m_slider);

    m_play->setCheckable(true);
    m_timer.setInterval(millisecondsAStep);
    connect(m_slider, &QSlider::valueChanged, this, &Stepper::moved);
    connect(m_play, &QToolButton::toggled, this, [this](bool plays) {
        if (!plays) {
            m_timer.stop();
            return;
        }
        if (step() == m_slider->maximum())
            m_slider->setValue(0);
        m_timer.start();
    });
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_slider->setValue(step() + 1);
        m_play->setChecked(step() < m_slider->maximum());
    });
}

void Stepper::reset(int steps, int step) {
    const QSignalBlocker quiet(m_slider);
    m_play->setChecked(false);
    m_slider->setRange(0, std::max(steps - 1, 0));
    m_slider->setValue(step);
    setEnabled(steps > 1);
}

int Stepper::step() const {
    return m_slider->value();
}

void Stepper::hideEvent(QHideEvent* /*event*/) {
    m_play->setChecked(false);
}

} // namespace amrlens::widgets
