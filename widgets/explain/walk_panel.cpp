#include "widgets/explain/walk_panel.h"

#include "widgets/explain/encoders_view.h"
#include "widgets/explain/linearisation_view.h"
#include "widgets/explain/reconstruction_view.h"
#include "widgets/explain/step_view.h"

#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>

namespace amrlens::widgets {

WalkPanel::WalkPanel(Inspection& inspection, Explainer& explainer, QWidget* parent) : QTabWidget(parent) {
    setDocumentMode(true);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setAccessibleName(tr("Step by step"));
    const auto explained = [&](auto* view) {
        auto* state = new QLabel;
        state->setObjectName(QStringLiteral("hint"));
        state->setAlignment(Qt::AlignCenter);
        auto* pages = new QStackedWidget;
        pages->addWidget(state);
        pages->addWidget(view);
        const auto follow = [=, this, &explainer] {
            state->setText(explainer.state());
            pages->setCurrentIndex(explainer.explanation() ? 1 : 0);
            view->setExplanation(explainer.explanation());
            if (tabBar()->hasFocus() && view->isVisible())
                view->setFocus();
        };
        connect(&explainer, &Explainer::changed, view, follow);
        follow();
        return pages;
    };
    addTab(explained(new StepView(inspection)), tr("Generation"));
    addTab(new LinearisationView(inspection), tr("Linearisation"));
    addTab(new EncodersView(inspection), tr("Encoders"));
    addTab(explained(new ReconstructionView(inspection)), tr("Reconstruction"));
}

} // namespace amrlens::widgets
