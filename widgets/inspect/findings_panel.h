#pragma once

#include "widgets/document/document.h"
#include "widgets/inspect/findings_list.h"

class QLabel;
class QSlider;

namespace amrlens::widgets {

/// The list of findings, with the sensitivity above it and Accept and Dismiss below. Those two are its actions().
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Document& document, QWidget* parent = nullptr);

    FindingsList& list() { return *m_list; }

private:
    QWidget* createChoice(const QString& title, const QKeySequence& key, diagnosis::Judgement judgement);
    void showThreshold();
    void showJudgement();

    Document& m_document;
    FindingsList* m_list;
    QSlider* m_sensitivity;
    QLabel* m_threshold;
};

} // namespace amrlens::widgets
