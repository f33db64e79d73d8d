#pragma once

#include "model/teaching/results.h"
#include "widgets/document/inspection.h"

#include <QSplitter>

class QLabel;
class QStackedWidget;

namespace amrlens::widgets {

class GraphView;
class ReconstructionView;
class ScoreView;
class StepView;

/// A lesson's graph, over the view that its page asks for.
class Stage : public QSplitter {
    Q_OBJECT

public:
    explicit Stage(Inspection& inspection, QWidget* parent = nullptr);

    GraphView& graph() const { return *m_graph; }
    /// The page's entry, and a view that needs no results.
    void present(const teaching::Page& page);
    void present(const teaching::Page& page, const teaching::PageResults& results);
    /// In the place of a view.
    void showMessage(const QString& message, bool isSentence = false);

private:
    void showView(QWidget* view, int lines);

    Inspection& m_inspection;
    GraphView* m_graph;
    QStackedWidget* m_views;
    QLabel* m_message;
    QWidget* m_sentences;
    QWidget* m_linearisation;
    QWidget* m_encoders;
    StepView* m_steps;
    ReconstructionView* m_reconstruction;
    ScoreView* m_scores;
};

} // namespace amrlens::widgets
