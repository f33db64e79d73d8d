#include "widgets/inspect/sentence_view.h"

#include "model/text/difference.h"
#include "widgets/inspect/text_offsets.h"
#include "widgets/style/flag_marks.h"

#include <QAbstractTextDocumentLayout>
#include <QMouseEvent>
#include <QTextBlock>

namespace amrlens::widgets {
namespace {

constexpr double textScale = 1.35;
constexpr float visibleHeat = 0.05F;

} // namespace

SentenceView::SentenceView(Inspection& inspection, session::StoredOutput sentence, QWidget* parent)
    : QTextEdit(parent), m_inspection(inspection), m_sentence(std::move(sentence)) {
    setAccessibleName(QString::fromStdString(m_sentence.system.name));
    setReadOnly(true);
    setAcceptDrops(false);
    setFocusPolicy(Qt::ClickFocus);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    QFont large = scaled(font(), textScale);
    large.setWordSpacing(1.5);
    setFont(large);
    setPlainText(QString::fromStdString(m_sentence.output.text));
    setPlaceholderText(m_sentence.output.error.empty() ? tr("(no words)") : tr("(no sentence)"));
    QTextBlockFormat spacing;
    spacing.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    textCursor().mergeBlockFormat(spacing);
    for (const text::Span word : m_sentence.output.diagnosis.words)
        m_words.push_back(selectBytes(document(), m_sentence.output.text, word));

    const auto fitHeight = [this] { setFixedHeight(qCeil(document()->size().height())); };
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, fitHeight);
    fitHeight();
    connect(&inspection, &Inspection::highlightChanged, this, &SentenceView::showHeat);
}

void SentenceView::compareWith(std::string_view other) {
    m_differences = text::differingWords(m_sentence.output.text, other);
    showHeat();
}

QRect SentenceView::wordRect(int word) const {
    QTextCursor start = m_words.at(word);
    start.setPosition(start.selectionStart());
    QRect rect = cursorRect(start);
    const QRect end = cursorRect(m_words[word]);
    // The end of a word that closes its line counts as the start of the next line.
    rect.setRight(end.top() == rect.top()
                      ? end.left()
                      : rect.left() + fontMetrics().horizontalAdvance(m_words[word].selectedText()));
    return rect;
}

Focus SentenceView::focusAt(QPoint position) const {
    for (int word = 0; isActive() && word < std::ssize(m_words); ++word) {
        if (wordRect(word).adjusted(-2, -2, 2, 2).contains(position))
            return Focus::onWord(word);
    }
    return {};
}

void SentenceView::showHeat() {
    QList<ExtraSelection> selections;
    const int node = m_inspection.highlight().heatOfNode;
    const diagnosis::Heat& heat = m_inspection.diagnosis().heat;
    QTextCharFormat differing;
    differing.setBackground(palette().alternateBase());
    for (const text::Span run : m_differences)
        selections.append({selectBytes(document(), m_sentence.output.text, run), differing});
    for (int word = 0;
         isActive() && node != amr::none && word < std::min<int>(heat.words, static_cast<int>(m_words.size()));
         ++word) {
        if (heat.at(node, word) < visibleHeat)
            continue;
        const QColor fill = Colours(palette()).heat(heat.at(node, word));
        QTextCharFormat format;
        format.setBackground(fill);
        format.setForeground(Colours::inkOn(fill));
        selections.append({m_words[word], format});
    }
    setExtraSelections(selections);
    viewport()->update();
}

void SentenceView::changeEvent(QEvent* event) {
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        showHeat();
}

void SentenceView::leaveEvent(QEvent* /*event*/) {
    m_inspection.hover({});
}

void SentenceView::mouseMoveEvent(QMouseEvent* event) {
    QTextEdit::mouseMoveEvent(event);
    m_inspection.hover(focusAt(event->pos()));
}

void SentenceView::mouseReleaseEvent(QMouseEvent* event) {
    QTextEdit::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton || textCursor().hasSelection())
        return;
    if (isActive() && !m_sentence.run.model.empty())
        m_inspection.pin(focusAt(event->pos()));
    else
        m_inspection.setSystem(m_sentence.system);
}

void SentenceView::paintEvent(QPaintEvent* event) {
    QTextEdit::paintEvent(event);
    const Colours colours(palette());
    const diagnosis::Diagnosis& shown = m_sentence.output.diagnosis;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    // Calls `draw` with the box of each run of chosen words on a line.
    const auto forRuns = [&](const std::function<bool(int)>& isChosen, const std::function<void(QRectF)>& draw) {
        QRect run;
        for (int word = 0; word <= std::ssize(m_words); ++word) {
            const QRect rect = word < std::ssize(m_words) && isChosen(word) ? wordRect(word) : QRect();
            if (!run.isNull() && (rect.isNull() || rect.top() != run.top()))
                draw(std::exchange(run, {}));
            run |= rect;
        }
    };

    for (const diagnosis::Finding& finding : shown.findings) {
        painter.setPen(underlineOf(finding.type(), colours));
        forRuns(
            [&](int word) {
                return finding.isFlag(m_inspection.threshold()) && shown.words[word].overlaps(finding.span);
            },
            [&](QRectF run) {
                painter.drawLine(run.bottomLeft() + QPointF(1, -0.5), run.bottomRight() + QPointF(-2, -0.5));
            });
    }
    const std::vector<bool>& lit = m_inspection.highlight().words;
    painter.setPen(QPen(colours.ink, 1.4));
    forRuns([&](int word) { return isActive() && word < std::ssize(lit) && lit[word]; },
            [&](QRectF run) { painter.drawRoundedRect(run.adjusted(-2.5, -1, 1.5, 2.5), 4, 4); });
}

} // namespace amrlens::widgets
