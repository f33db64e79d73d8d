#include "widgets/inspect/sentence_panel.h"

#include "widgets/inspect/sentence_view.h"
#include "widgets/style/flag_marks.h"

#include <QAbstractButton>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

namespace amrlens::widgets {
namespace {

int nameWidth(const QWidget& widget) {
    return 19 * widget.fontMetrics().averageCharWidth();
}

/// A system's name, and under it the counts of its flags. It chooses the system.
class SystemButton : public QAbstractButton {
public:
    /// `place` gives its colour, or is amr::none.
    SystemButton(const QString& name, int place, const FlagCounts& counts, bool active)
        : m_counts(counts), m_place(place), m_active(active) {
        setText(QString(name).replace(u'&', QStringLiteral("&&")));
        setAccessibleName(name);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setFixedSize(nameWidth(*this), (2 * fontMetrics().height()) + 8);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Colours colours(palette());
        QPainter painter(this);
        const QRect nameLine(20, 7, width() - 30, fontMetrics().height());
        if (m_place != amr::none)
            drawSystemChip(painter, {11, QRectF(nameLine).center().y()}, 4.5, m_place, true, colours);
        drawFlagCounts(painter, nameLine.translated(0, nameLine.height()).adjusted(-20, 0, 0, 0), m_counts, colours);
        QFont nameFont = font();
        nameFont.setBold(m_active);
        nameFont.setUnderline(hasFocus());
        painter.setFont(nameFont);
        painter.setPen(m_active ? colours.ink : colours.muted);
        painter.drawText(nameLine, Qt::AlignRight,
                         painter.fontMetrics().elidedText(accessibleName(), Qt::ElideMiddle, nameLine.width()));
    }

private:
    FlagCounts m_counts;
    int m_place;
    bool m_active;
};

QString displayName(const session::System& system) {
    if (system.kind == session::SystemKind::Reference)
        return SentencePanel::tr("reference");
    return isSame(system, session::System::typed()) ? SentencePanel::tr("yours") : QString::fromStdString(system.name);
}

} // namespace

SentencePanel::SentencePanel(Inspection& inspection, QWidget* parent)
    : QWidget(parent), m_inspection(inspection), m_scroll(new QScrollArea(this)), m_input(new QLineEdit(this)) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_input->setObjectName(QStringLiteral("ownSentence"));
    m_input->setAccessibleName(tr("Your sentence"));
    m_input->setPlaceholderText(tr("Type a sentence and press Enter to check it against the graph"));
    auto* goOn = new QToolButton;
    goOn->setObjectName(QStringLiteral("choice"));
    goOn->setText(tr("Use as Prefix"));
    goOn->setToolTip(tr("Make the model start with these words (Shift+Enter)"));
    goOn->setEnabled(false);
    connect(m_input, &QLineEdit::textChanged, goOn,
            [goOn](const QString& text) { goOn->setEnabled(!text.trimmed().isEmpty()); });
    connect(goOn, &QToolButton::clicked, this, [this] { emit prefixTyped(m_input->text().simplified()); });
    connect(m_input, &QLineEdit::returnPressed, this, [this, goOn] {
        if (QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier))
            goOn->click();
        else if (goOn->isEnabled())
            emit sentenceTyped(m_input->text().simplified());
    });

    auto* inputRow = new QHBoxLayout;
    inputRow->setContentsMargins(nameWidth(*this) + 3, 0, 12, 8);
    inputRow->setSpacing(6);
    inputRow->addWidget(m_input);
    inputRow->addWidget(goOn);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_scroll);
    layout->addLayout(inputRow);
    connect(&inspection, &Inspection::entryChanged, m_input, &QLineEdit::clear);
    connect(&inspection, &Inspection::sentencesChanged, this, &SentencePanel::rebuild);
    rebuild();
}

void SentencePanel::focusInput() {
    m_input->setFocus();
    m_input->selectAll();
}

void SentencePanel::hideInput() {
    m_input->hide();
    findChild<QToolButton*>(Qt::FindDirectChildrenOnly)->hide();
}

void SentencePanel::rebuild() {
    m_input->setEnabled(!m_inspection.graph().empty());
    auto* rows = new QWidget;
    rows->setObjectName(QStringLiteral("sentences"));
    auto* layout = new QVBoxLayout(rows);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    const auto addRow = [&](const session::System& system, const FlagCounts& counts, QWidget* content) {
        const bool active = isSame(system, m_inspection.system());
        auto* row = new QFrame;
        row->setFrameShape(QFrame::StyledPanel);
        row->setObjectName(active ? QStringLiteral("activeSentence") : QStringLiteral("sentence"));
        auto* button = new SystemButton(
            displayName(system), m_inspection.comparedSystems().size() > 1 ? m_inspection.placeOf(system) : amr::none,
            counts, active);
        button->setToolTip(tr("Show this sentence's heat and flags"));
        connect(button, &QAbstractButton::clicked, this, [this, system] { m_inspection.setSystem(system); });
        auto* columns = new QHBoxLayout(row);
        columns->setContentsMargins(0, 5, 12, 3);
        columns->setSpacing(0);
        columns->addWidget(button, 0, Qt::AlignTop);
        columns->addWidget(content, 1, Qt::AlignTop);
        layout->addWidget(row);
    };

    if (!m_inspection.active() && !m_inspection.system().name.empty() && !m_inspection.graph().empty()) {
        auto* waiting = new QLabel(tr("No sentence yet."));
        waiting->setObjectName(QStringLiteral("hint"));
        waiting->setContentsMargins(4, 7, 0, 0);
        addRow(m_inspection.system(), {}, waiting);
    }
    const session::StoredOutput* active = m_inspection.active();
    const auto addSentence = [&](const session::StoredOutput& sentence) {
        auto* view = new SentenceView(m_inspection, sentence);
        if (active && m_inspection.compares() && !isSame(sentence.system, active->system))
            view->compareWith(active->output.text);
        addRow(sentence.system, countFlags(sentence.output.diagnosis, m_inspection.threshold()), view);
    };
    for (const session::StoredOutput& sentence : m_inspection.sentences()) {
        addSentence(sentence);
        for (const auto& [system, text] : m_inspection.originals()) {
            if (!isSame(system, sentence.system) || !system.isCompared())
                continue;
            addSentence(
                {{0, tr("before edit").toStdString(), session::SystemKind::Reference}, {}, {text, {}, {}, {}, {}}});
            layout->itemAt(layout->count() - 1)->widget()->setEnabled(false);
        }
    }
    layout->addStretch();

    // The click that led here may still be inside one of the old rows, and they must not see the new sentences.
    if (QWidget* old = m_scroll->takeWidget()) {
        for (const SentenceView* view : old->findChildren<SentenceView*>())
            disconnect(&m_inspection, nullptr, view, nullptr);
        old->setParent(this);
        old->deleteLater();
    }
    m_scroll->setWidget(rows);
    // The rows know their heights only once they have been laid out.
    if (auto* row = rows->findChild<QFrame*>(QStringLiteral("activeSentence")))
        QTimer::singleShot(20, row, [this, row] {
            if (m_scroll->widget() == row->parentWidget())
                m_scroll->ensureWidgetVisible(row, 0, 0);
        });
}

} // namespace amrlens::widgets
