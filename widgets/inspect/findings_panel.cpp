#include "widgets/inspect/findings_panel.h"

#include <QAction>
#include <QLabel>
#include <QSlider>
#include <QToolButton>
#include <QVBoxLayout>

namespace amrlens::widgets {
namespace {

using diagnosis::Judgement;

/// The slider counts steps of 5% down from certainty.
constexpr int steps = 20;

int stepOf(float threshold) {
    return steps - qRound(threshold * steps);
}

} // namespace

FindingsPanel::FindingsPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_list(new FindingsList(document.inspection())),
      m_sensitivity(new QSlider(Qt::Horizontal)), m_threshold(new QLabel) {
    m_sensitivity->setObjectName(QStringLiteral("sensitivity"));
    m_sensitivity->setRange(1, stepOf(diagnosis::minConfidence));
    m_sensitivity->setPageStep(2);
    m_sensitivity->setToolTip(tr("Further right flags less certain findings too. The default is from %1%.")
                                  .arg(qRound(100 * diagnosis::flagThreshold)));
    m_threshold->setObjectName(QStringLiteral("hint"));
    m_threshold->setMinimumWidth(fontMetrics().horizontalAdvance(tr("flags from %1%").arg(99)));
    auto* title = new QLabel(tr("Se&nsitivity"));
    title->setBuddy(m_sensitivity);
    setFocusProxy(m_list);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(12, 0, 12, 6);
    top->setSpacing(8);
    top->addWidget(title);
    top->addWidget(m_sensitivity, 1);
    top->addWidget(m_threshold);
    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(12, 5, 12, 5);
    bottom->setSpacing(6);
    bottom->addWidget(createChoice(tr("&Accept Flag"), QKeySequence(tr("F6")), Judgement::Accepted));
    bottom->addWidget(createChoice(tr("&Dismiss Flag"), QKeySequence(tr("F7")), Judgement::Dismissed));
    bottom->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_list, 1);
    layout->addLayout(bottom);

    showThreshold();
    showJudgement();
    connect(m_sensitivity, &QSlider::valueChanged, this,
            [this](int step) { m_document.inspection().setThreshold(static_cast<float>(steps - step) / steps); });
    connect(&document.inspection(), &Inspection::thresholdChanged, this, &FindingsPanel::showThreshold);
    connect(m_list, &FindingsList::choiceChanged, this, &FindingsPanel::showJudgement);
}

QWidget* FindingsPanel::createChoice(const QString& title, const QKeySequence& key, Judgement judgement) {
    QAction* action = addAction(title, key);
    action->setCheckable(true);
    action->setData(static_cast<int>(judgement));
    action->setToolTip(
        tr("%1 (%2); once more withdraws it").arg(action->toolTip(), key.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, judgement](bool isChecked) {
        m_document.judge(m_list->chosen(), isChecked ? judgement : Judgement::Open);
        // The button follows once the session has it.
        showJudgement();
    });
    auto* button = new QToolButton;
    button->setObjectName(QStringLiteral("choice"));
    button->setDefaultAction(action);
    return button;
}

void FindingsPanel::showThreshold() {
    const float threshold = m_document.inspection().threshold();
    m_sensitivity->setValue(stepOf(threshold));
    m_threshold->setText(tr("flags from %1%").arg(qRound(100 * threshold)));
}

void FindingsPanel::showJudgement() {
    const int chosen = m_list->chosen();
    for (QAction* action : actions()) {
        action->setEnabled(chosen != amr::none);
        action->setChecked(chosen != amr::none && m_document.inspection().diagnosis().findings.at(chosen).judgement ==
                                                      static_cast<Judgement>(action->data().toInt()));
    }
}

} // namespace amrlens::widgets
