#pragma once

#include "widgets/document/generation.h"

#include <QStackedWidget>

class QLabel;
class QListWidget;
class QPlainTextEdit;
class QTreeWidget;

namespace amrlens::widgets {

class HeadGrid;

/// What the model does with the active sentence: its heads, each word's probability and rivals, the beam's candidates,
/// and its input. The model is asked only while the panel shows.
class ModelPanel : public QStackedWidget {
    Q_OBJECT

public:
    ModelPanel(Inspection& inspection, Generation& generation, QWidget* parent = nullptr);

    /// Docks behind a tab count as visible, so the window must say.
    void setShowing(bool isShowing);

private:
    void followSentence();
    void present(analysis::Explanation explanation);
    void showHead(int head);
    void showSteps();

    Inspection& m_inspection;
    Generation& m_generation;
    QLabel* m_state;
    HeadGrid* m_heads;
    QTreeWidget* m_steps;
    QListWidget* m_candidates;
    QPlainTextEdit* m_input;
    analysis::Explanation m_explanation;
    session::Id m_output = 0; ///< the one that is explained or asked about
    bool m_isShowing = false;
};

} // namespace amrlens::widgets
