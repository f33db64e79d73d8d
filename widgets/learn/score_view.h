#pragma once

#include "model/metrics/scorer.h"
#include "widgets/document/inspection.h"
#include "widgets/document/job_queue.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace amrlens::widgets {

/// The sentences' BLEU and chrF++ against a reference, beside their flags, with a line to try one's own.
class ScoreView : public QWidget {
    Q_OBJECT

public:
    explicit ScoreView(Inspection& inspection, QWidget* parent = nullptr);
    ~ScoreView() override;

    /// Lists the inspection's sentences.
    void setReference(const std::string& reference);

private:
    void add(const std::string& sentence, const diagnosis::Diagnosis* diagnosis);

    Inspection& m_inspection;
    std::string m_reference;
    QTreeWidget* m_table;
    QLineEdit* m_input;
    std::unique_ptr<const metrics::Scorer> m_scorer; ///< used only on the queue's thread
    JobQueue m_queue;
};

} // namespace amrlens::widgets
