#pragma once

#include "widgets/document/explainer.h"

#include <QStackedWidget>

class QLabel;
class QListWidget;
class QPlainTextEdit;
class QTreeWidget;

namespace amrlens::widgets {

class HeadGrid;

/// What the model does with the active sentence: its heads, each word's probability and rivals, the beam's candidates,
/// and its input.
class ModelPanel : public QStackedWidget {
    Q_OBJECT

public:
    ModelPanel(Inspection& inspection, Generation& generation, Explainer& explainer, QWidget* parent = nullptr);

private:
    void present();
    void showHead(int head);
    void showSteps();

    Inspection& m_inspection;
    Generation& m_generation;
    Explainer& m_explainer;
    QLabel* m_state;
    HeadGrid* m_heads;
    QTreeWidget* m_steps;
    QListWidget* m_candidates;
    QPlainTextEdit* m_input;
};

} // namespace amrlens::widgets
