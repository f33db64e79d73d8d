#include "widgets/learn/score_view.h"

#include "model/hub/resources.h"
#include "widgets/style/flag_marks.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace amrlens::widgets {

ScoreView::ScoreView(Inspection& inspection, QWidget* parent)
    : QWidget(parent), m_inspection(inspection), m_table(new QTreeWidget), m_input(new QLineEdit) {
    m_table->setObjectName(QStringLiteral("lessonScores"));
    m_table->setAccessibleName(tr("Scores"));
    m_table->setHeaderLabels({tr("Sentence"), QStringLiteral("BLEU"), QStringLiteral("chrF++"), tr("Flags")});
    m_table->setRootIsDecorated(false);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_input->setObjectName(QStringLiteral("scoredSentence"));
    m_input->setAccessibleName(tr("Your sentence"));
    m_input->setPlaceholderText(tr("Type a sentence and press Enter to score it"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 4, 14, 10);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_input);
    connect(m_input, &QLineEdit::returnPressed, this, [this] {
        add(m_input->text().simplified().toStdString(), nullptr);
        m_table->scrollToBottom();
        m_input->selectAll();
    });
    connect(m_table, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        if (const int place = m_table->indexOfTopLevelItem(row) - 1;
            place >= 0 && place < std::ssize(m_inspection.sentences()))
            m_inspection.setSystem(m_inspection.sentences()[place].system);
    });
}

ScoreView::~ScoreView() {
    m_queue.cancel();
}

void ScoreView::setReference(const std::string& reference) {
    m_queue.cancel();
    m_reference = reference;
    m_table->clear();
    m_input->clear();
    auto* first = new QTreeWidgetItem(m_table, {QString::fromStdString(reference), {}, {}, tr("the reference")});
    QFont bold = font();
    bold.setBold(true);
    first->setFont(0, bold);
    for (const session::StoredOutput& sentence : m_inspection.sentences())
        add(sentence.output.text, &sentence.output.diagnosis);
}

void ScoreView::add(const std::string& sentence, const diagnosis::Diagnosis* diagnosis) {
    auto* row =
        new QTreeWidgetItem(m_table, {QString::fromStdString(sentence), {}, {}, diagnosis ? tr("none") : QString()});
    if (diagnosis && !diagnosis->findings.empty() && diagnosis->findings.front().isFlag()) {
        row->setText(3, titleOf(diagnosis->findings.front().type()));
        row->setIcon(3, flagIcon(diagnosis->findings.front().type(), Colours(palette())));
    }
    static constexpr std::array shown{metrics::Metric::Bleu, metrics::Metric::Chrf};
    m_queue.submit(
        [this, sentence, reference = m_reference](const Job&) {
            if (!m_scorer)
                m_scorer = std::make_unique<metrics::Scorer>(
                    metrics::Settings{metrics::Preset::Standard, hub::resourcesFolder() / "lexicon", {}});
            return m_scorer->score(reference, std::array<std::string_view, 1>{sentence}, shown).front();
        },
        [row](const metrics::Statistics& counts) {
            for (int column = 1; const metrics::Metric metric : shown)
                row->setText(column++, QString::number(counts.sentence(metric), 'f', 1));
        });
}

} // namespace amrlens::widgets
