#include "widgets/learn/exercise_panel.h"

#include "model/text/words.h"
#include "widgets/annotate/word_picker.h"
#include "widgets/inspect/graph_view.h"
#include "widgets/inspect/penman_editor.h"
#include "widgets/style/plain_label.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QPushButton>
#include <QRadioButton>
#include <QVBoxLayout>

namespace amrlens::widgets {
namespace {

using Kind = teaching::Exercise::Kind;

/// One that takes its own arrow keys.
class KeyedPicker : public WordPicker {
public:
    KeyedPicker() { setFocusPolicy(Qt::StrongFocus); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
            step(event->key() == Qt::Key_Left ? -1 : 1, event->modifiers().testFlag(Qt::ShiftModifier));
        else
            event->ignore();
    }
};

/// A radio button whose text wraps.
class Option : public QRadioButton {
public:
    explicit Option(const QString& text) {
        QLabel* label = plainLabel("option");
        label->setText(text);
        setAccessibleName(text);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(24, 0, 0, 0);
        row->addWidget(label);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }

protected:
    bool hitButton(const QPoint& position) const override { return rect().contains(position); }
};

} // namespace

ExercisePanel::ExercisePanel(const teaching::Page& page, Inspection& inspection, GraphView& graph, QWidget* parent)
    : QFrame(parent), m_exercise(page.exercise), m_inspection(inspection), m_layout(new QVBoxLayout(this)),
      m_verdict(plainLabel("verdict")) {
    setObjectName(QStringLiteral("exercise"));
    m_layout->setContentsMargins(14, 12, 14, 12);
    m_layout->setSpacing(8);
    QLabel* question = plainLabel("question");
    question->setText(QString::fromStdString(m_exercise.question));
    m_layout->addWidget(question);
    if (m_exercise.kind == Kind::Node)
        askForNode(graph);
    else if (m_exercise.kind == Kind::Words)
        askForWords(page.sentences.front());
    else if (m_exercise.kind == Kind::Choice)
        askForChoice();
    else
        askForRepair();
    m_layout->addWidget(m_verdict);
    m_verdict->hide();
}

void ExercisePanel::addCheckButton(const std::function<void()>& check) {
    auto* button = new QPushButton(tr("Check"));
    button->setObjectName(QStringLiteral("check"));
    button->setShortcut(QKeySequence(tr("Ctrl+K")));
    button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));
    connect(button, &QPushButton::clicked, this, check);
    m_layout->addWidget(button, 0, Qt::AlignLeft);
}

void ExercisePanel::judge(bool isRight, const QString& hint) {
    m_verdict->setText(isRight ? tr("✓ Right. %1").arg(QString::fromStdString(m_exercise.why))
                               : tr("✗ Not yet. %1").arg(hint));
    m_verdict->show();
    if (isRight)
        emit solved();
}

void ExercisePanel::askForNode(GraphView& graph) {
    auto* nodes = new QComboBox;
    nodes->setAccessibleName(tr("Node"));
    nodes->setPlaceholderText(tr("Click a node, or choose it here"));
    for (const amr::Node& node : m_inspection.graph().nodes)
        nodes->addItem(QString::fromStdString(node.isConstant() ? node.written : node.variable + " / " + node.written));
    m_layout->addWidget(nodes);
    const auto take = [nodes](const Focus& focus) { nodes->setCurrentIndex(focus.node); };
    connect(&graph, &GraphView::clicked, nodes, take);
    connect(&m_inspection, &Inspection::revealRequested, nodes, take);
    connect(nodes, &QComboBox::activated, this, [this](int node) { m_inspection.goTo(Focus::onNode(node)); });
    addCheckButton([this, nodes] {
        judge(std::ranges::count(m_exercise.nodes, nodes->currentIndex()) > 0,
              nodes->currentIndex() < 0 ? tr("Choose a node first.") : tr("It is another node."));
    });
}

void ExercisePanel::askForWords(const std::string& sentence) {
    study::Sentence spelled;
    text::Span wanted;
    int done = 0;
    for (const text::Word& word : text::splitWords(sentence)) {
        const auto place = static_cast<int>(spelled.words.size());
        spelled.words.emplace_back(text::Span{std::exchange(done, word.span.end), word.span.end}.of(sentence));
        if (word.span.overlaps(m_exercise.words))
            wanted = {wanted.empty() ? place : wanted.begin, place + 1};
    }
    auto* picker = new KeyedPicker;
    picker->setSentence(spelled);
    auto* types = new QComboBox;
    types->setAccessibleName(tr("Type of error"));
    types->setPlaceholderText(tr("Drag over the words, and choose the type"));
    for (const diagnosis::FlagType type : diagnosis::flagTypes)
        types->addItem(flagIcon(type, Colours(palette())), titleOf(type));
    m_layout->addWidget(picker);
    m_layout->addWidget(types);
    addCheckButton([=, this] {
        // A word more or less, such as an article, is the same answer.
        const text::Span picked = picker->picked();
        const bool isThere =
            picked.overlaps(wanted) && std::abs(picked.begin - wanted.begin) + std::abs(picked.end - wanted.end) <= 1;
        judge(isThere && types->currentIndex() == static_cast<int>(m_exercise.type),
              isThere ? tr("The words are right; now the type.")
                      : tr("Mark the words that are at fault, and no others."));
    });
}

void ExercisePanel::askForChoice() {
    auto* group = new QButtonGroup(this);
    for (const std::string& choice : m_exercise.choices) {
        auto* button = new Option(QString::fromStdString(choice));
        group->addButton(button, static_cast<int>(group->buttons().size()));
        m_layout->addWidget(button);
    }
    addCheckButton([this, group] { judge(group->checkedId() == m_exercise.choice, tr("Try another answer.")); });
}

void ExercisePanel::askForRepair() {
    auto* editor = new PenmanEditor(m_inspection);
    editor->setFixedHeight(((std::min(editor->blockCount(), 14) + 3) * editor->fontMetrics().lineSpacing()));
    m_layout->addWidget(editor);
    const auto redraw = [this, editor] {
        if (const std::string typed = editor->text().toStdString();
            !editor->hasError() && typed != m_inspection.entry().text)
            m_inspection.setEntry(amr::readEntry(typed, m_inspection.entry().id));
    };
    connect(editor, &PenmanEditor::textChanged, this, redraw, Qt::QueuedConnection);
    addCheckButton([this, editor] {
        const amr::Entry typed = amr::readEntry(editor->text().toStdString(), {});
        judge(teaching::meanTheSame(typed.graph, m_exercise.repaired),
              typed.error ? tr("Line %1: %2.")
                                .arg(QString::number(typed.error->line), QString::fromStdString(typed.error->message))
                          : tr("The graph still says something else."));
    });
}

} // namespace amrlens::widgets
