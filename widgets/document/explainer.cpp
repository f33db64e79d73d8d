#include "widgets/document/explainer.h"

namespace amrlens::widgets {

Explainer::Explainer(Inspection& inspection, Generation& generation)
    : m_inspection(inspection), m_generation(generation) {
    connect(&inspection, &Inspection::sentencesChanged, this, &Explainer::followSentence);
    connect(&generation, &Generation::explained, this, [this](session::Id output, const analysis::Explanation& found) {
        if (output != m_output)
            return;
        m_explanation = std::make_unique<analysis::Explanation>(found);
        emit changed();
    });
    connect(&generation, &Generation::stopped, this, [this] {
        if (m_explanation || m_output == 0)
            return;
        m_output = 0;
        m_state = tr("The model was stopped. Choose a sentence to ask it again.");
        emit changed();
    });
    followSentence();
}

void Explainer::setWanted(const QObject* view, bool isWanted) {
    if (isWanted)
        m_wanting.insert(view);
    else
        m_wanting.remove(view);
    followSentence();
}

void Explainer::followSentence() {
    const session::StoredOutput* sentence = m_inspection.active();
    const bool isRead = sentence && !sentence->run.model.empty() && sentence->output.error.empty();
    if (isRead && sentence->id == m_output)
        return;
    m_output = isRead && !m_wanting.empty() ? sentence->id : 0;
    m_explanation.reset();
    m_state =
        isRead ? tr("Asking the model…") : tr("What the model does with a sentence appears here once it has seen one.");
    emit changed();
    if (m_output != 0)
        m_generation.explain(m_output, m_inspection.graph(), sentence->output.text);
}

} // namespace amrlens::widgets
