#pragma once

#include "model/study/study.h"

#include <QWidget>

class QAbstractButton;

namespace amrlens::widgets {

class GraphView;
class Inspection;

/// An item's sentences, and the controls of one protocol.
class AnswerForm : public QWidget {
    Q_OBJECT

public:
    /// The graph is the inspection's.
    static AnswerForm* create(const study::Design& design, Inspection& inspection, GraphView& graph);

    virtual QString question() const = 0;
    /// `answer` need not be given.
    virtual void present(const study::Item& item, const study::Answer& answer) = 0;
    /// Not given while something is missing, which then has the focus.
    virtual study::Answer answer() = 0;

signals:
    /// The answer is complete without a further key.
    void decided();

protected:
    /// A button, and a key that presses it from anywhere in the window but a field of text.
    QAbstractButton* keyedButton(const QString& key, const QString& title);
};

AnswerForm* markingForm(const study::Design& design, Inspection& inspection, GraphView& graph);

/// In one line, without its comment.
QString describe(const study::Answer& answer, const study::Item& item, const study::Design& design);
/// Where a mark is, in words.
QString describe(const study::Mark& mark, const study::Sentence& sentence, const amr::Graph& graph);

/// A standard label, or a part of the results, in the user's language; any other text as it is.
QString translatedForStudy(const std::string& text);

} // namespace amrlens::widgets
