#include "widgets/annotate/word_picker.h"

#include "widgets/style/flag_marks.h"

#include <QAbstractTextDocumentLayout>
#include <QMouseEvent>

namespace amrlens::widgets {

diagnosis::FlagType looksLike(const study::Mark& mark) {
    return diagnosis::flagTypes.at(std::min<std::size_t>(mark.label, diagnosis::flagTypes.size() - 1));
}

WordPicker::WordPicker(QWidget* parent) : QTextEdit(parent) {
    setReadOnly(true);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(NoFrame);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(tr("Sentence"));
    setFont(scaled(font(), 1.5));
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
}

QSize WordPicker::sizeHint() const {
    return {200, std::min(qCeil(document()->size().height()) + 2, 6 * fontMetrics().lineSpacing())};
}

void WordPicker::setSentence(const study::Sentence& sentence) {
    QString text;
    m_words.clear();
    for (const std::string& spelled : sentence.words) {
        const QString word = QString::fromStdString(spelled).replace(u'\r', u' ');
        text += word;
        m_words.push_back(text::Span::between(text.size() - word.trimmed().size(), text.size()));
    }
    setPlainText(text);
    setPlaceholderText(tr("The sentence is empty."));
    m_marks.clear();
    pick({});
}

void WordPicker::setMarks(std::vector<study::Mark> marks) {
    m_marks = std::move(marks);
    highlight();
}

text::Span WordPicker::picked() const {
    return m_anchor == amr::none ? text::Span()
                                 : text::Span{std::min(m_anchor, m_cursor), std::max(m_anchor, m_cursor) + 1};
}

void WordPicker::pick(text::Span words) {
    m_anchor = words.empty() ? amr::none : words.begin;
    m_cursor = words.empty() ? amr::none : words.end - 1;
    highlight();
}

void WordPicker::step(int direction, bool extends) {
    if (m_words.empty())
        return;
    m_cursor = std::clamp(m_cursor + direction, 0, static_cast<int>(m_words.size()) - 1);
    if (!extends || m_anchor == amr::none)
        m_anchor = m_cursor;
    highlight();
}

int WordPicker::wordAt(QPoint position) const {
    const auto found = std::ranges::lower_bound(m_words, cursorForPosition(position).position(), {}, &text::Span::end);
    return static_cast<int>(std::min(found - m_words.begin(), std::ssize(m_words) - 1));
}

void WordPicker::mousePressEvent(QMouseEvent* event) {
    m_anchor = m_cursor = wordAt(event->pos());
    highlight();
}

void WordPicker::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton || m_anchor == amr::none)
        return;
    m_cursor = wordAt(event->pos());
    highlight();
}

void WordPicker::changeEvent(QEvent* event) {
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        highlight();
}

void WordPicker::highlight() {
    QList<ExtraSelection> selections;
    const auto add = [&](text::Span words, const QColor& background) -> QTextCharFormat& {
        QTextCursor cursor(document());
        cursor.setPosition(m_words[words.begin].begin);
        cursor.setPosition(m_words[words.end - 1].end, QTextCursor::KeepAnchor);
        selections.append({cursor, {}});
        selections.back().format.setBackground(background);
        return selections.back().format;
    };
    for (const study::Mark& mark : m_marks) {
        QColor colour = Colours(palette()).flag(looksLike(mark));
        colour.setAlphaF(0.25F);
        if (!mark.words.empty())
            add(mark.words, colour).setFontUnderline(true);
    }
    if (!picked().empty())
        add(picked(), palette().color(QPalette::Highlight)).setForeground(palette().highlightedText());
    setExtraSelections(selections);
}

} // namespace amrlens::widgets
