#include "widgets/annotate/annotation_page.h"

#include "widgets/annotate/answer_forms.h"
#include "widgets/inspect/graph_view.h"
#include "widgets/style/plain_label.h"

#include <QDateTime>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QShowEvent>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace amrlens::widgets {
namespace {

/// Someone who takes longer over an item has been away.
constexpr qint64 idleLimit = 300'000;

} // namespace

AnnotationPage::AnnotationPage(StudyDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_open(document.study().items.size()), m_list(new QTreeWidget),
      m_progress(new QProgressBar), m_count(plainLabel("hint")), m_question(plainLabel("question")),
      m_notes(plainLabel("problems")), m_comment(new QLineEdit), m_submit(new QPushButton) {
    auto* graph = new GraphView(m_inspection);
    m_form = AnswerForm::create(study().design, m_inspection, *graph);
    m_comment->setObjectName(QStringLiteral("comment"));
    m_comment->setAccessibleName(tr("Comment"));
    m_submit->setFocusPolicy(Qt::NoFocus);
    auto* ending = new QHBoxLayout;
    ending->addWidget(m_comment, 1);
    ending->addWidget(m_submit);
    auto* below = new QVBoxLayout;
    below->setContentsMargins(16, 4, 16, 12);
    below->setSpacing(10);
    below->addWidget(m_question);
    below->addWidget(m_form);
    below->addWidget(m_notes);
    below->addLayout(ending);
    auto* centre = new QVBoxLayout;
    centre->addWidget(graph, 1);
    centre->addLayout(below);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(10);
    layout->addWidget(createSide());
    layout->addLayout(centre, 1);

    const auto onKey = [this](const QList<QKeySequence>& keys, const std::function<void()>& act) {
        auto* shortcut = new QShortcut(this);
        shortcut->setKeys(keys);
        shortcut->setAutoRepeat(false);
        connect(shortcut, &QShortcut::activated, this, act);
    };
    onKey({Qt::Key_Return, Qt::Key_Enter}, [this] {
        if (m_comment->hasFocus())
            m_form->setFocus();
        else
            submit();
    });
    onKey({QKeySequence(tr("Alt+Up")), Qt::Key_PageUp}, [this] { present(m_row - 1); });
    onKey({QKeySequence(tr("Alt+Down")), Qt::Key_PageDown}, [this] { present(m_row + 1); });
    onKey({QKeySequence(tr("Ctrl+N"))}, [this] { m_comment->setFocus(); });
    connect(m_form, &AnswerForm::decided, this, &AnnotationPage::submit);
    connect(m_submit, &QPushButton::clicked, this, &AnnotationPage::submit);
    connect(m_list, &QTreeWidget::itemClicked, this,
            [this](QTreeWidgetItem* row) { present(m_list->indexOfTopLevelItem(row)); });
    connect(&document, &StudyDocument::changed, this, &AnnotationPage::updateStates);
    updateStates(0);
}

AnnotationPage::~AnnotationPage() {
    // The views observe a member of this class, so they must go before it does.
    delete m_form;
    delete findChild<GraphView*>();
}

QWidget* AnnotationPage::createSide() {
    m_list->setHeaderLabels({tr("Item"), tr("State")});
    m_list->setObjectName(QStringLiteral("items"));
    m_list->setAccessibleName(tr("Items"));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->resizeSection(0, 110);
    for (const study::Item& each : study().items) {
        const int number = m_list->topLevelItemCount() + 1;
        new QTreeWidgetItem(m_list, {each.practice ? tr("%1, practice").arg(number) : QString::number(number)});
    }
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_progress->setMaximum(m_list->topLevelItemCount());
    auto* side = new QWidget;
    side->setAutoFillBackground(true);
    side->setBackgroundRole(QPalette::Window);
    side->setFixedWidth(15 * fontMetrics().height());
    auto* layout = new QVBoxLayout(side);
    if (!study().design.instructions.empty()) {
        auto* instructions = new QScrollArea;
        instructions->setWidget(plainLabel("instructions"));
        instructions->setWidgetResizable(true);
        instructions->setFrameShape(QFrame::NoFrame);
        instructions->setAccessibleName(tr("Instructions"));
        auto* label = qobject_cast<QLabel*>(instructions->widget());
        label->setAlignment(Qt::AlignTop);
        label->setText(QString::fromStdString(study().design.instructions).trimmed());
        instructions->setFixedHeight(std::min(label->heightForWidth(side->width() - 40), 20 * fontMetrics().height()) +
                                     8);
        layout->addWidget(instructions);
    }
    layout->addWidget(m_list, 1);
    layout->addWidget(m_count);
    layout->addWidget(m_progress);
    m_progress->setVisible(!study().isOrganisers());
    return side;
}

void AnnotationPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (!event->spontaneous())
        m_clock.start();
}

bool AnnotationPage::wantsAnswer(const study::Item& item) const {
    if (study().answer(item.number, study().design.owner))
        return false;
    if (!study().isOrganisers() || item.practice)
        return true;
    const std::vector<const study::Answer*> answers = study().verdicts(item);
    return std::ranges::any_of(item.annotators,
                               [&](const std::string& name) { return study().hasConflict(item.number, name); }) ||
           std::ranges::any_of(
               answers, [&](const study::Answer* answer) { return !study().areAlike(*answer, *answers.front()); });
}

QString AnnotationPage::stateOf(const study::Item& item) const {
    const bool isAnswered = study().answer(item.number, study().design.owner) != nullptr;
    if (!study().isOrganisers() || item.practice)
        return isAnswered ? tr("✓ answered") : QString();
    if (isAnswered)
        return tr("✓ ruled");
    return wantsAnswer(item) ? tr("≠ disputed")
                             : tr("%1 of %2 in").arg(study().verdicts(item).size()).arg(item.annotators.size());
}

void AnnotationPage::updateStates(int changedItem) {
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        if (const study::Item& each = study().items[row]; changedItem == 0 || each.number == changedItem) {
            m_open[row] = wantsAnswer(each);
            m_list->topLevelItem(row)->setText(1, stateOf(each));
        }
    }
    const auto open = static_cast<int>(std::ranges::count(m_open, true));
    double milliseconds = 0;
    for (const study::Judgement& judgement : study().judgements())
        milliseconds += static_cast<double>(judgement.milliseconds);
    m_progress->setValue(m_progress->maximum() - open);
    m_count->setText(study().isOrganisers() ? tr("Waiting for your answer: %1").arg(open)
                                            : tr("%1 of %2 answered, in %3 min")
                                                  .arg(m_progress->value())
                                                  .arg(m_progress->maximum())
                                                  .arg(qRound(milliseconds / 60'000)));
    if (changedItem == 0) {
        m_row = -1;
        goOn();
    }
}

void AnnotationPage::present(int row) {
    m_row = std::clamp(row, 0, m_list->topLevelItemCount() - 1);
    m_isReviewing = false;
    m_list->setCurrentItem(m_list->topLevelItem(m_row));
    if (m_inspection.entry().text != item().graph || !m_inspection.hasEntry())
        m_inspection.setEntry(amr::readEntry(item().graph, "item"));
    const study::Answer* earlier = study().answer(item().number, study().design.owner);
    const study::Answer fresh{.marks = study().design.assisted ? item().sentences.front().flags
                                                               : std::vector<study::Mark>()};
    m_form->setEnabled(true);
    m_form->present(item(), earlier ? *earlier : fresh);
    m_question->setText(item().practice ? tr("Practice. %1").arg(m_form->question()) : m_form->question());
    m_comment->setText(earlier ? QString::fromStdString(earlier->comment) : QString());
    m_comment->setPlaceholderText(item().practice && study().isOrganisers()
                                      ? tr("Why, for the annotators to read after their try (Ctrl+N)")
                                      : tr("A comment, if you like (Ctrl+N)"));
    m_submit->setText(tr("Save and Go On (Enter)"));
    showHistory();
    m_clock.start();
}

void AnnotationPage::showHistory() {
    QStringList lines;
    const auto add = [&](const QString& who, const study::Answer& answer) {
        lines << tr("%1: %2").arg(who, describe(answer, item(), study().design)) +
                     (answer.comment.empty() ? QString()
                                             : QStringLiteral(" — ") + QString::fromStdString(answer.comment));
    };
    for (const std::string& name : study().isOrganisers() ? item().annotators : std::vector<std::string>()) {
        for (const study::Judgement* judgement : study().standing(item().number, name))
            add(study().hasConflict(item().number, name) ? tr("%1, in one copy").arg(QString::fromStdString(name))
                                                         : QString::fromStdString(name),
                judgement->answer);
    }
    const std::vector<const study::Judgement*> own = study().history(item().number, study().design.owner);
    constexpr std::size_t recent = 3;
    for (const study::Judgement* judgement : std::span(own).last(std::min(own.size(), recent)))
        add(tr("You, %1").arg(QLocale().toString(QDateTime::fromSecsSinceEpoch(judgement->time), QLocale::ShortFormat)),
            judgement->answer);
    if (m_isReviewing)
        add(study().areAlike(own.back()->answer, item().expected) ? tr("✓ As expected") : tr("≠ Expected"),
            item().expected);
    else if (!study().isOrganisers() && m_progress->value() == m_progress->maximum())
        lines << tr("All items are answered and saved. Close this window, and send its file to the organiser.");
    m_notes->setText(lines.join(u'\n'));
    m_notes->setVisible(!lines.isEmpty());
}

void AnnotationPage::goOn() {
    auto next = std::find(m_open.begin() + (m_row + 1), m_open.end(), true);
    if (next == m_open.end())
        next = std::ranges::find(m_open, true);
    present(next == m_open.end() ? m_row + 1 : static_cast<int>(next - m_open.begin()));
}

void AnnotationPage::submit() {
    if (m_document.isBusy())
        return;
    if (m_isReviewing) {
        goOn();
        return;
    }
    study::Answer answer = m_form->answer();
    if (!answer.given)
        return;
    answer.comment = m_comment->text().toStdString();
    const study::Answer* earlier = study().answer(item().number, study().design.owner);
    m_document.judge(item().number, std::move(answer), std::min(m_clock.elapsed(), idleLimit),
                     [this, row = m_row, before = earlier ? *earlier : study::Answer()] {
                         m_undoable.emplace_back(row, before);
                         if (row != m_row)
                             return;
                         if (!item().practice || study().isOrganisers()) {
                             goOn();
                             return;
                         }
                         m_isReviewing = true;
                         m_form->setEnabled(false);
                         setFocus();
                         m_submit->setText(tr("Go On (Enter)"));
                         showHistory();
                     });
}

void AnnotationPage::undo() {
    if (m_undoable.empty() || m_document.isBusy())
        return;
    const int row = m_undoable.back().first;
    m_document.judge(study().items[row].number, m_undoable.back().second, 0, [this, row] {
        m_undoable.pop_back();
        present(row);
    });
}

} // namespace amrlens::widgets
