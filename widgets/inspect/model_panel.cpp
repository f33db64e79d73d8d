#include "widgets/inspect/model_panel.h"

#include "widgets/explain/token_text.h"
#include "widgets/inspect/head_grid.h"
#include "widgets/style/theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTreeWidget>

namespace amrlens::widgets {
namespace {

constexpr int rivalsShown = 4;
constexpr int prefixRole = Qt::UserRole;

} // namespace

ModelPanel::ModelPanel(Inspection& inspection, Generation& generation, Explainer& explainer, QWidget* parent)
    : QStackedWidget(parent), m_inspection(inspection), m_generation(generation), m_explainer(explainer),
      m_state(new QLabel), m_heads(new HeadGrid), m_steps(new QTreeWidget), m_candidates(new QListWidget),
      m_input(new QPlainTextEdit) {
    m_state->setObjectName(QStringLiteral("hint"));
    m_state->setAlignment(Qt::AlignCenter);
    m_state->setWordWrap(true);
    m_steps->setObjectName(QStringLiteral("steps"));
    m_steps->setHeaderLabels({tr("Token"), tr("Chance"), tr("Instead"), {}, {}, {}});
    m_steps->setRootIsDecorated(false);
    m_steps->setFrameShape(NoFrame);
    m_steps->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_steps->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_steps->setToolTip(tr("Double-click a token to make the model write it and go on from there"));
    m_candidates->setObjectName(QStringLiteral("candidates"));
    m_candidates->setToolTip(tr("The search's score and sentence. Double-click one to see its flags."));
    m_candidates->setFrameShape(NoFrame);
    m_candidates->setWordWrap(true);
    m_candidates->setSpacing(4);
    m_candidates->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_input->setObjectName(QStringLiteral("modelInput"));
    m_input->setReadOnly(true);
    m_input->setFont(fixedFont());
    m_input->setFrameShape(NoFrame);
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(m_heads, tr("Heads"));
    tabs->addTab(m_steps, tr("Words"));
    tabs->addTab(m_candidates, tr("N-best"));
    tabs->addTab(m_input, tr("Input"));
    for (int tab = 1; tab < tabs->count(); ++tab)
        tabs->widget(tab)->setAccessibleName(tabs->tabText(tab));
    addWidget(m_state);
    addWidget(tabs);

    connect(&explainer, &Explainer::changed, this, &ModelPanel::present);
    connect(m_heads, &HeadGrid::chosen, this, &ModelPanel::showHead);
    connect(m_steps, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item, int column) {
        if (const QVariant prefix = item->data(column, prefixRole); prefix.isValid())
            m_generation.goOnFrom(prefix.toString().toStdString());
    });
    connect(m_candidates, &QListWidget::activated, this, [this](const QModelIndex& index) {
        m_generation.check(m_explainer.explanation()->candidates.at(index.row()).text);
    });
    present();
}

void ModelPanel::showHead(int head) {
    if (head < 0) {
        m_inspection.showHead({}, {});
        return;
    }
    // The heads are the loaded model's, whichever one wrote or first read the sentence.
    const QString model = QString::fromStdString(m_generation.system().name);
    const bool isOwn = isSame(m_inspection.system(), m_generation.system());
    m_inspection.showHead(m_explainer.explanation()->heads[head],
                          isOwn ? m_heads->nameOf(head) : tr("%1 of “%2”").arg(m_heads->nameOf(head), model));
}

void ModelPanel::present() {
    m_heads->setExplanation(m_explainer.explanation());
    m_state->setText(m_explainer.state());
    setCurrentIndex(m_explainer.explanation() ? 1 : 0);
    if (!m_explainer.explanation())
        return;
    showSteps();
    m_candidates->clear();
    for (const auto& [text, score] : m_explainer.explanation()->candidates)
        m_candidates->addItem(QString::number(score, 'f', 3) + QStringLiteral("   ") + QString::fromStdString(text));
    QStringList tokens;
    for (const std::string& token : m_explainer.explanation()->input)
        tokens << QString::fromStdString(token).replace(u' ', u'␣');
    m_input->setPlainText(
        tr("%1\n\n%2 tokens; ␣ is a space inside one.").arg(tokens.join(u' '), QString::number(tokens.size())));
}

void ModelPanel::showSteps() {
    const Colours colours(palette());
    const std::string& sentence = m_inspection.active()->output.text;
    m_steps->clear();
    for (const auto& [written, offset, alternatives] : m_explainer.explanation()->steps) {
        auto* item =
            new QTreeWidgetItem(m_steps, {tokenText(written.text, offset == 0), percentText(written.probability)});
        const QColor fill = colours.heat(written.probability * 0.6);
        item->setBackground(1, fill);
        item->setForeground(1, Colours::inkOn(fill));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        const QString before = QString::fromStdString(sentence.substr(0, offset)).trimmed();
        for (int i = 0; i < std::min<int>(rivalsShown, static_cast<int>(alternatives.size())); ++i) {
            const analysis::Explanation::Choice& rival = alternatives[i];
            item->setText(i + 2, tokenText(rival.text, offset == 0) + u' ' + percentText(rival.probability));
            item->setForeground(i + 2, colours.muted);
            if (!rival.text.empty())
                item->setData(i + 2, prefixRole, before + QString::fromStdString(rival.text));
        }
    }
}

} // namespace amrlens::widgets
