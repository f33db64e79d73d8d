#include "widgets/learn/stage.h"

#include "widgets/explain/encoders_view.h"
#include "widgets/explain/linearisation_view.h"
#include "widgets/explain/reconstruction_view.h"
#include "widgets/explain/step_view.h"
#include "widgets/inspect/findings_list.h"
#include "widgets/inspect/graph_view.h"
#include "widgets/inspect/heat_legend.h"
#include "widgets/inspect/sentence_panel.h"
#include "widgets/learn/score_view.h"
#include "widgets/style/plain_label.h"

#include <QStackedWidget>
#include <QVBoxLayout>

namespace amrlens::widgets {

using teaching::View;

Stage::Stage(Inspection& inspection, QWidget* parent)
    : QSplitter(Qt::Vertical, parent), m_inspection(inspection), m_graph(new GraphView(inspection)),
      m_views(new QStackedWidget), m_message(plainLabel("stageMessage")), m_sentences(new QWidget),
      m_linearisation(new LinearisationView(inspection)), m_encoders(new EncodersView(inspection)),
      m_steps(new StepView(inspection)), m_reconstruction(new ReconstructionView(inspection)),
      m_scores(new ScoreView(inspection)) {
    auto* canvas = new QWidget;
    auto* column = new QVBoxLayout(canvas);
    column->setContentsMargins(14, 10, 14, 2);
    column->addWidget(m_graph, 1);
    column->addWidget(new HeatLegend(inspection));

    auto* sentences = new SentencePanel(inspection);
    sentences->hideInput();
    auto* row = new QHBoxLayout(m_sentences);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(sentences, 3);
    row->addWidget(new FindingsList(inspection), 2);
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setMargin(12);
    for (QWidget* view : std::initializer_list<QWidget*>{m_message, m_sentences, m_linearisation, m_encoders, m_steps,
                                                         m_reconstruction, m_scores})
        m_views->addWidget(view);
    addWidget(canvas);
    addWidget(m_views);
    setChildrenCollapsible(false);
    setStretchFactor(0, 1);
}

void Stage::showView(QWidget* view, int lines) {
    m_views->setCurrentWidget(view);
    m_views->setMinimumHeight(3 * fontMetrics().height());
    m_views->show();
    const int wanted = std::min(lines * fontMetrics().height(), height() / 2);
    setSizes({height() - wanted, wanted});
}

void Stage::showMessage(const QString& message, bool isSentence) {
    m_message->setFont(scaled(font(), isSentence ? 1.4 : 1));
    m_message->setText(message);
    showView(m_message, 7);
}

void Stage::present(const teaching::Page& page) {
    m_steps->setExplanation(nullptr);
    m_inspection.setEntry(page.entry);
    setVisible(!page.entry.graph.empty());
    if (page.view == View::Linearisation || page.view == View::Encoders)
        showView(page.view == View::Encoders ? m_encoders : m_linearisation, 13);
    else if (!page.reference.empty() && !page.needsResults())
        showMessage(QString::fromStdString(page.reference), true);
    else
        m_views->hide();
    if (page.view == View::Scores) {
        m_scores->setReference(page.reference);
        showView(m_scores, 12);
    }
}

void Stage::present(const teaching::Page& page, const teaching::PageResults& results) {
    if (page.view == View::Reconstruction) {
        showView(m_reconstruction, 16);
        m_reconstruction->setExplanation(&results.explanation);
        return;
    }
    m_inspection.setOutputs(results.outputs);
    m_inspection.setSystem(
        results.outputs.at(page.view == View::Steps ? std::min(page.sentences.size(), results.outputs.size() - 1) : 0)
            .system);
    if (page.view == View::Sentences) {
        showView(m_sentences, std::max(9, (3 * static_cast<int>(results.outputs.size())) + 4));
    } else if (page.view == View::Steps) {
        showView(m_steps, 17);
        m_steps->setExplanation(&results.explanation);
    } else if (page.view == View::Scores) {
        m_scores->setReference(page.reference);
    }
}

} // namespace amrlens::widgets
