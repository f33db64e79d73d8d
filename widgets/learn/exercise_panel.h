#pragma once

#include "model/teaching/lesson.h"
#include "widgets/document/inspection.h"

#include <QFrame>

class QLabel;
class QVBoxLayout;

namespace amrlens::widgets {

class GraphView;

/// One page's question, the means to answer it, and whether the answer is right.
class ExercisePanel : public QFrame {
    Q_OBJECT

public:
    /// The inspection must hold the page's entry.
    ExercisePanel(const teaching::Page& page, Inspection& inspection, GraphView& graph, QWidget* parent = nullptr);

signals:
    void solved();

private:
    void askForNode(GraphView& graph);
    void askForWords(const std::string& sentence);
    void askForChoice();
    void askForRepair();
    void addCheckButton(const std::function<void()>& check);
    void judge(bool isRight, const QString& hint);

    teaching::Exercise m_exercise;
    Inspection& m_inspection;
    QVBoxLayout* m_layout;
    QLabel* m_verdict;
};

} // namespace amrlens::widgets
