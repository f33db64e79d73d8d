#pragma once

#include "model/analysis/explanation.h"
#include "widgets/document/inspection.h"
#include "widgets/style/theme.h"

#include <QWidget>

class QLabel;

namespace amrlens::widgets {

class Stepper;

/// The active sentence token by token: the search's tree, the model's candidates, and coverage so far. The graph shows
/// the attention of the word at hand.
class StepView : public QWidget {
    Q_OBJECT

public:
    explicit StepView(Inspection& inspection, QWidget* parent = nullptr);

    /// Of the active sentence; may be null.
    void setExplanation(const analysis::Explanation* explanation);
    /// Each node's attention from the words up to the step.
    const std::vector<float>& coverage() const { return m_coverage; }

private:
    void showStep(bool movesAttention);
    void paintTree(QPainter& painter, const QRectF& area, const Colours& colours) const;
    void paintCandidates(QPainter& painter, const QRectF& area, const Colours& colours) const;
    void paintCoverage(QPainter& painter, const QRectF& area, const Colours& colours) const;

    Inspection& m_inspection;
    analysis::Explanation m_explanation;
    std::vector<float> m_coverage;
    Stepper* m_stepper;
    QLabel* m_sentence;
    QWidget* m_candidates;
};

} // namespace amrlens::widgets
