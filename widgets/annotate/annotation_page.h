#pragma once

#include "widgets/annotate/study_document.h"
#include "widgets/document/inspection.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace amrlens::widgets {

class AnswerForm;

/// A study's items, one at a time. An annotator answers them; the organiser sees everyone's answers, and rules.
class AnnotationPage : public QWidget {
    Q_OBJECT

public:
    /// The document must be open.
    explicit AnnotationPage(StudyDocument& document, QWidget* parent = nullptr);
    ~AnnotationPage() override;

    int row() const { return m_row; }
    /// Takes back the last answer given since the page opened.
    void undo();

protected:
    void showEvent(QShowEvent* event) override;

private:
    const study::Study& study() const { return m_document.study(); }
    const study::Item& item() const { return study().items[m_row]; }
    QWidget* createSide();
    void present(int row);
    void submit();
    /// To the next item that wants an answer.
    void goOn();
    bool wantsAnswer(const study::Item& item) const;
    QString stateOf(const study::Item& item) const;
    void updateStates(int changedItem);
    void showHistory();

    StudyDocument& m_document;
    Inspection m_inspection;
    int m_row = -1;
    bool m_isReviewing = false; ///< a practice item's expected answer is showing
    std::vector<bool> m_open;   ///< for each row, whether it wants an answer
    std::vector<std::pair<int, study::Answer>> m_undoable;
    QElapsedTimer m_clock;
    QTreeWidget* m_list;
    QProgressBar* m_progress;
    QLabel* m_count;
    QLabel* m_question;
    AnswerForm* m_form = nullptr;
    QLabel* m_notes;
    QLineEdit* m_comment;
    QPushButton* m_submit;
};

} // namespace amrlens::widgets
