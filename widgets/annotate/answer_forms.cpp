#include "widgets/annotate/answer_forms.h"

#include "widgets/annotate/word_picker.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QShortcut>
#include <QSlider>

namespace amrlens::widgets {
namespace {

using study::Answer;

class PreferenceForm : public AnswerForm {
public:
    PreferenceForm() {
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        const std::array titles{AnswerForm::tr("This One"), AnswerForm::tr("This One"), AnswerForm::tr("A Tie")};
        for (int choice = 0; choice <= Answer::tie; ++choice) {
            QAbstractButton* button = keyedButton(QString::number((choice + 1) % 3), titles.at(choice));
            button->setCheckable(true);
            m_choices.addButton(button, choice);
            layout->addWidget(button, choice, 0);
            if (choice == Answer::tie)
                break;
            m_sentences.at(choice)->setAttribute(Qt::WA_TransparentForMouseEvents);
            layout->addWidget(m_sentences.at(choice), choice, 1);
        }
        connect(&m_choices, &QButtonGroup::idClicked, this, &AnswerForm::decided);
    }

    QString question() const override { return AnswerForm::tr("Which sentence says better what the graph says?"); }

    void present(const study::Item& item, const Answer& answer) override {
        m_choices.setExclusive(false);
        for (QAbstractButton* button : m_choices.buttons())
            button->setChecked(answer.given && m_choices.id(button) == answer.preferred);
        m_choices.setExclusive(true);
        for (std::size_t i = 0; i < m_sentences.size(); ++i)
            m_sentences.at(i)->setSentence(item.sentences[i]);
        setFocus();
    }

    Answer answer() override {
        return {.given = m_choices.checkedId() >= 0, .preferred = std::max(m_choices.checkedId(), 0)};
    }

private:
    QButtonGroup m_choices;
    std::array<WordPicker*, 2> m_sentences{new WordPicker, new WordPicker};
};

class RatingForm : public AnswerForm {
public:
    RatingForm() {
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        m_sentence->setAttribute(Qt::WA_TransparentForMouseEvents);
        layout->addWidget(m_sentence, 0, 0, 1, 3);
        const std::array titles{AnswerForm::tr("&Meaning: it says what the graph says"),
                                AnswerForm::tr("F&luency: it is good English")};
        for (int row = 0; row < std::ssize(titles); ++row) {
            QLineEdit* field = m_fields.at(row);
            field->setValidator(
                new QRegularExpressionValidator(QRegularExpression(QStringLiteral("100|[0-9]{0,2}")), field));
            field->installEventFilter(this);
            field->setFixedWidth(4 * fontMetrics().height());
            auto* slider = new QSlider(Qt::Horizontal);
            slider->setMaximum(Answer::bestRating);
            slider->setFocusPolicy(Qt::NoFocus);
            auto* label = new QLabel(titles.at(row));
            label->setBuddy(field);
            layout->addWidget(label, row + 1, 0);
            layout->addWidget(slider, row + 1, 1);
            layout->addWidget(field, row + 1, 2);
            connect(slider, &QSlider::actionTriggered, field,
                    [=] { field->setText(QString::number(slider->sliderPosition())); });
            connect(field, &QLineEdit::textChanged, slider,
                    [slider](const QString& text) { slider->setValue(text.toInt()); });
        }
    }

    QString question() const override { return AnswerForm::tr("Rate the sentence from 0 to 100."); }

    void present(const study::Item& item, const Answer& answer) override {
        m_sentence->setSentence(item.sentences.front());
        m_fields[0]->setText(answer.given ? QString::number(answer.meaning) : QString());
        m_fields[1]->setText(answer.given ? QString::number(answer.fluency) : QString());
        m_fields[0]->setFocus();
        m_fields[0]->selectAll();
    }

    Answer answer() override {
        for (QLineEdit* field : m_fields) {
            if (field->text().isEmpty()) {
                field->setFocus();
                return {};
            }
        }
        return {.given = true, .meaning = m_fields[0]->text().toInt(), .fluency = m_fields[1]->text().toInt()};
    }

    /// A field always has the focus, and would keep the key for Undo to itself.
    bool eventFilter(QObject* /*field*/, QEvent* event) override {
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        return key && key->type() == QEvent::ShortcutOverride && key->matches(QKeySequence::Undo);
    }

private:
    WordPicker* m_sentence = new WordPicker;
    std::array<QLineEdit*, 2> m_fields{new QLineEdit, new QLineEdit};
};

} // namespace

AnswerForm* AnswerForm::create(const study::Design& design, Inspection& inspection, GraphView& graph) {
    if (design.protocol == study::Protocol::Marking)
        return markingForm(design, inspection, graph);
    if (design.protocol == study::Protocol::Rating)
        return new RatingForm;
    return new PreferenceForm;
}

QAbstractButton* AnswerForm::keyedButton(const QString& key, const QString& title) {
    auto* button = new QPushButton(key + QStringLiteral("  ") + QString(title).replace(u'&', QStringLiteral("&&")));
    button->setFocusPolicy(Qt::NoFocus);
    auto* shortcut = new QShortcut(QKeySequence(key), button, button, &QAbstractButton::click);
    shortcut->setAutoRepeat(false);
    return button;
}

QString describe(const study::Mark& mark, const study::Sentence& sentence, const amr::Graph& graph) {
    QStringList parts;
    if (mark.node != amr::none)
        parts << QString::fromStdString(placeOf(mark, graph));
    if (!mark.words.empty())
        parts << AnswerForm::tr("“%1”").arg(QString::fromStdString(sentence.text(mark.words)).trimmed());
    return parts.isEmpty() ? AnswerForm::tr("the whole sentence") : parts.join(QStringLiteral(" · "));
}

QString describe(const Answer& answer, const study::Item& item, const study::Design& design) {
    if (!answer.given)
        return AnswerForm::tr("taken back");
    if (design.protocol == study::Protocol::Preference)
        return answer.preferred == Answer::tie ? AnswerForm::tr("a tie")
                                               : AnswerForm::tr("sentence %1").arg(answer.preferred + 1);
    if (design.protocol == study::Protocol::Rating)
        return AnswerForm::tr("meaning %1, fluency %2").arg(answer.meaning).arg(answer.fluency);
    const amr::Graph graph = item.parsed();
    QStringList marks;
    for (const study::Mark& mark : answer.marks)
        marks << (mark.major ? AnswerForm::tr("%1, major: %2") : AnswerForm::tr("%1, minor: %2"))
                     .arg(translatedForStudy(design.labels[mark.label]), describe(mark, item.sentences.front(), graph));
    return marks.isEmpty() ? AnswerForm::tr("no error") : marks.join(QStringLiteral("; "));
}

QString translatedForStudy(const std::string& text) {
    return QCoreApplication::translate("Study", text.c_str());
}

} // namespace amrlens::widgets
