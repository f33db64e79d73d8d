#include "widgets/annotate/answer_forms.h"
#include "widgets/annotate/word_picker.h"
#include "widgets/inspect/graph_view.h"
#include "widgets/style/flag_marks.h"

#include <QComboBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace amrlens::widgets {
namespace {

using study::Mark;

class MarkingForm : public AnswerForm {
public:
    MarkingForm(const study::Design& design, Inspection& inspection, GraphView& graph)
        : m_labels(design.labels), m_inspection(inspection), m_graph(graph) {
        setFocusPolicy(Qt::StrongFocus);
        setAccessibleName(AnswerForm::tr("Words and nodes to mark"));
        // The arrow keys pick from here, wherever the user last clicked.
        graph.setFocusProxy(this);
        m_place->setFocusPolicy(Qt::NoFocus);
        m_place->setAccessibleName(AnswerForm::tr("Node or edge"));
        m_place->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_place->setMinimumContentsLength(24);
        auto* labels = new QGridLayout;
        labels->addWidget(m_place, 0, 0);
        constexpr int perRow = study::standardLabels.size();
        for (int label = 0; label < std::ssize(m_labels); ++label) {
            QAbstractButton* button = keyedButton(QString::number(label + 1), translatedForStudy(m_labels[label]));
            labels->addWidget(button, label / perRow, 1 + (label % perRow));
            connect(button, &QAbstractButton::clicked, this, [this, label] { add(label); });
        }
        auto* hint = new QLabel(AnswerForm::tr(
            "Drag over words, or use ← → and Shift. Click a node or edge, or use ↑ ↓. A digit adds a mark there."));
        hint->setObjectName(QStringLiteral("hint"));
        hint->setWordWrap(true);

        m_list->setHeaderLabels(
            {AnswerForm::tr("Mark"), AnswerForm::tr("Severity"), AnswerForm::tr("Place"), AnswerForm::tr("Comment")});
        m_list->setAccessibleName(AnswerForm::tr("Marks"));
        m_list->setRootIsDecorated(false);
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_list->setFixedHeight(7 * fontMetrics().height());
        auto* changes = new QGridLayout;
        changes->addWidget(m_list, 0, 0, 4, 1);
        const auto addChange = [&](const QString& key, const QString& title, const std::function<void(int)>& change) {
            m_changes << keyedButton(key, title);
            changes->addWidget(m_changes.back(), static_cast<int>(m_changes.size()) - 1, 1);
            connect(m_changes.back(), &QAbstractButton::clicked, this, [this, change] {
                const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
                change(row);
                showMarks(row);
            });
        };
        addChange(AnswerForm::tr("M"), AnswerForm::tr("Major or Minor"),
                  [this](int row) { m_marks[row].major = !m_marks[row].major; });
        addChange(AnswerForm::tr("L"), AnswerForm::tr("Next Label"), [this](int row) {
            m_marks[row].label = (m_marks[row].label + 1) % static_cast<int>(m_labels.size());
        });
        addChange(AnswerForm::tr("C"), AnswerForm::tr("Comment…"), [this](int row) { comment(m_marks[row]); });
        addChange(AnswerForm::tr("Del"), AnswerForm::tr("Remove"),
                  [this](int row) { m_marks.erase(m_marks.begin() + row); });

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->addWidget(m_words);
        layout->addLayout(labels);
        layout->addWidget(hint);
        layout->addLayout(changes);
        connect(m_place, &QComboBox::currentIndexChanged, this, [this] {
            const Mark place = pickedPlace();
            m_inspection.goTo(Focus{place.node, place.edge, {}});
        });
        connect(&graph, &GraphView::clicked, this, [this](const Focus& focus) {
            const auto found = std::ranges::find(m_places, Mark{.node = focus.node, .edge = focus.edge});
            m_place->setCurrentIndex(found == m_places.end() ? 0 : static_cast<int>(found - m_places.begin()) + 1);
        });
    }

    QString question() const override {
        return AnswerForm::tr("Mark each error, on the words, on the graph, or both.");
    }

    void present(const study::Item& item, const study::Answer& answer) override {
        m_sentence = item.sentences.front();
        m_marks = answer.marks;
        m_words->setSentence(m_sentence);
        m_place->clear();
        m_places = study::placesOf(m_inspection.graph());
        m_place->addItem(AnswerForm::tr("No node or edge"));
        for (const Mark& place : m_places)
            m_place->addItem(QString::fromStdString(placeOf(place, m_inspection.graph())));
        showMarks(0);
        setFocus();
    }

    study::Answer answer() override { return {.given = true, .marks = m_marks}; }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        if (key == Qt::Key_Left || key == Qt::Key_Right)
            m_words->step(key == Qt::Key_Left ? -1 : 1, event->modifiers().testFlag(Qt::ShiftModifier));
        else if (key == Qt::Key_Up || key == Qt::Key_Down)
            m_place->setCurrentIndex(
                std::clamp(m_place->currentIndex() + (key == Qt::Key_Up ? -1 : 1), 0, m_place->count() - 1));
        else if (key == Qt::Key_Escape)
            clearPick();
        else
            AnswerForm::keyPressEvent(event);
    }

private:
    Mark pickedPlace() const { return m_place->currentIndex() > 0 ? m_places[m_place->currentIndex() - 1] : Mark(); }

    void clearPick() {
        m_words->pick({});
        m_place->setCurrentIndex(0);
        setFocus();
    }

    void add(int label) {
        Mark& mark = m_marks.emplace_back(pickedPlace());
        mark.label = label;
        mark.major = true;
        mark.words = m_words->picked();
        clearPick();
        showMarks(static_cast<int>(m_marks.size()) - 1);
    }

    void comment(Mark& mark) {
        bool isAccepted = false;
        const QString text =
            QInputDialog::getText(this, AnswerForm::tr("Comment"), AnswerForm::tr("On this mark:"), QLineEdit::Normal,
                                  QString::fromStdString(mark.comment), &isAccepted);
        if (isAccepted)
            mark.comment = text.toStdString();
    }

    void showMarks(int current) {
        constexpr std::array causes{diagnosis::Cause::NodeLost, diagnosis::Cause::WordsUnsupported,
                                    diagnosis::Cause::WrongWord};
        diagnosis::Diagnosis badges;
        m_list->clear();
        for (const Mark& mark : m_marks) {
            const QString label = translatedForStudy(m_labels[mark.label]);
            auto* row = new QTreeWidgetItem(
                m_list, {mark.suggested ? AnswerForm::tr("%1 (suggested)").arg(label) : label,
                         mark.major ? AnswerForm::tr("major") : AnswerForm::tr("minor"),
                         describe(mark, m_sentence, m_inspection.graph()), QString::fromStdString(mark.comment)});
            row->setIcon(0, flagIcon(looksLike(mark), Colours(palette())));
            badges.findings.push_back(
                {causes.at(static_cast<std::size_t>(looksLike(mark))), mark.node, mark.edge, {}, 1});
        }
        m_list->setCurrentItem(m_list->topLevelItem(std::min(current, m_list->topLevelItemCount() - 1)));
        for (QAbstractButton* button : std::as_const(m_changes))
            button->setEnabled(!m_marks.empty());
        m_words->setMarks(m_marks);
        m_graph.showBadges(std::move(badges));
    }

    std::vector<std::string> m_labels;
    Inspection& m_inspection;
    GraphView& m_graph;
    study::Sentence m_sentence;
    std::vector<Mark> m_places;
    std::vector<Mark> m_marks;
    WordPicker* m_words = new WordPicker;
    QComboBox* m_place = new QComboBox;
    QTreeWidget* m_list = new QTreeWidget;
    QList<QAbstractButton*> m_changes;
};

} // namespace

AnswerForm* markingForm(const study::Design& design, Inspection& inspection, GraphView& graph) {
    return new MarkingForm(design, inspection, graph);
}

} // namespace amrlens::widgets
