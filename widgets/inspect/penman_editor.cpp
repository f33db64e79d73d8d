#include "widgets/inspect/penman_editor.h"

#include "model/amr/lexer.h"
#include "widgets/inspect/text_offsets.h"
#include "widgets/style/theme.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace amrlens::widgets {
namespace {

class PenmanHighlighter : public QSyntaxHighlighter {
public:
    explicit PenmanHighlighter(QPlainTextEdit* editor) : QSyntaxHighlighter(editor->document()), m_editor(editor) {}

protected:
    void highlightBlock(const QString& line) override {
        const std::string bytes = line.toStdString();
        const Colours colours(m_editor->palette());
        int position = 0;
        auto positionOf = [&, done = std::size_t{0}](std::size_t offset) mutable {
            position +=
                static_cast<int>(QString::fromUtf8(bytes.data() + done, static_cast<qsizetype>(offset - done)).size());
            done = offset;
            return position;
        };
        for (amr::Lexer lexer(bytes); lexer.peek().type != amr::TokenType::End;) {
            const amr::TokenType before = lexer.previous().type;
            const amr::Token token = lexer.take();
            QTextCharFormat format;
            if (token.type == amr::TokenType::Role)
                format.setForeground(m_editor->palette().link());
            else if (before == amr::TokenType::Slash)
                format.setFontWeight(QFont::Bold);
            else if (before != amr::TokenType::Role || token.type == amr::TokenType::Open)
                format.setForeground(colours.muted);
            const int begin = positionOf(token.offset);
            setFormat(begin, positionOf(token.offset + token.text.size()) - begin, format);
        }
    }

private:
    QPlainTextEdit* m_editor;
};

/// The offsets of the bracket at or before `offset` and of its partner; nothing without a pair. Brackets in strings
/// and comments do not count.
std::vector<int> bracketsAt(std::string_view text, int offset) {
    std::vector<int> open;
    std::vector<int> found;
    for (amr::Lexer lexer(text); lexer.peek().type != amr::TokenType::End;) {
        const amr::Token token = lexer.take();
        const auto here = static_cast<int>(token.offset);
        if (token.type == amr::TokenType::Open) {
            open.push_back(here);
        } else if (token.type == amr::TokenType::Close && !open.empty()) {
            if (open.back() == offset || here + 1 == offset ||
                (found.empty() && (here == offset || open.back() + 1 == offset)))
                found = {open.back(), here};
            open.pop_back();
        }
    }
    return found;
}

} // namespace

PenmanEditor::PenmanEditor(Inspection& inspection, QWidget* parent)
    : QPlainTextEdit(parent), m_inspection(inspection), m_highlighter(new PenmanHighlighter(this)) {
    setAccessibleName(tr("PENMAN"));
    setFrameShape(NoFrame);
    setFont(fixedFont());
    setTabChangesFocus(true);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    setMouseTracking(true);
    setAcceptDrops(false);
    document()->setDocumentMargin(10);
    connect(&inspection, &Inspection::entryChanged, this, &PenmanEditor::showEntry);
    connect(&inspection, &Inspection::highlightChanged, this, &PenmanEditor::decorate);
    connect(&inspection, &Inspection::revealRequested, this, [this](const Focus& focus) {
        if (focus.node == amr::none || !m_matchesEntry)
            return;
        const amr::Graph& graph = m_inspection.graph();
        const int end =
            (focus.edge == amr::none ? graph.nodes[focus.node].source : graph.edges[focus.edge].childSource).end;
        setTextCursor(selectBytes(document(), m_inspection.entry().text, {end, end}));
    });
    connect(this, &QPlainTextEdit::textChanged, this, &PenmanEditor::check);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &PenmanEditor::decorate);
    showEntry();
}

QString PenmanEditor::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void PenmanEditor::showEntry() {
    setEnabled(m_inspection.hasEntry());
    // An edit that was just applied comes back as the entry; its cursor and undo history stay.
    if (const QString written = QString::fromStdString(m_inspection.entry().text); written != text()) {
        // Wrapping spoils indentation, but a graph written on one line has none.
        setLineWrapMode(written.section(u'\n', -1).startsWith(u'(') ? WidgetWidth : NoWrap);
        setPlainText(written);
    }
    document()->setModified(false);
    check();
}

void PenmanEditor::check() {
    const std::string typed = text().toStdString();
    m_matchesEntry = typed == m_inspection.entry().text;
    const amr::Entry entry = amr::readEntry(typed, {});
    m_hasError = entry.error && m_inspection.hasEntry();
    m_problems = m_hasError && entry.error ? std::vector{*entry.error} : entry.warnings;
    decorate();
    emit problemsChanged();
}

QTextCursor PenmanEditor::cursorAt(const amr::Problem& problem) const {
    QTextCursor cursor(document()->findBlockByNumber(problem.line - 1));
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::MoveAnchor, problem.column - 1);
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    return cursor;
}

void PenmanEditor::decorate() {
    QList<QTextEdit::ExtraSelection> selections;
    QTextCharFormat lit;
    lit.setBackground(Colours(palette()).heat(0.4));
    lit.setForeground(palette().text());
    const amr::Entry& entry = m_inspection.entry();
    const Highlight& highlight = m_inspection.highlight();
    const auto light = [&](text::Span bytes) { selections.append({selectBytes(document(), entry.text, bytes), lit}); };
    if (m_matchesEntry && !entry.graph.empty() && text().toStdString() == entry.text) {
        if (highlight.nodes[0])
            light(entry.graph.nodes[0].source);
        for (const amr::Edge& edge : entry.graph.edges) {
            if (highlight.nodes[edge.child])
                light(edge.childSource);
        }
        if (highlight.edge != amr::none)
            light(entry.graph.edges[highlight.edge].roleSource);
    }
    if (hasFocus()) {
        const std::string typed = text().toStdString();
        QTextCharFormat paired;
        paired.setBackground(palette().highlight());
        paired.setForeground(palette().highlightedText());
        for (const int offset : bracketsAt(typed, byteOffset(text(), textCursor().position())))
            selections.append({selectBytes(document(), typed, {offset, offset + 1}), paired});
    }
    if (m_hasError) {
        QTextCharFormat wrong;
        wrong.setBackground(palette().text());
        wrong.setForeground(palette().base());
        selections.append({cursorAt(m_problems.front()), wrong});
    }
    setExtraSelections(selections);
}

Focus PenmanEditor::focusAt(QPoint position) const {
    const QTextCursor cursor = cursorForPosition(position);
    const amr::Graph& graph = m_inspection.graph();
    const QRect place = cursorRect(cursor);
    if (!m_matchesEntry || graph.empty() || std::abs(place.left() - position.x()) > place.height() ||
        position.y() > place.bottom())
        return {};
    const int offset = byteOffset(text(), cursor.position() - (position.x() < place.left() ? 1 : 0));
    for (const amr::Edge& edge : graph.edges) {
        if (edge.childSource.contains(offset))
            return Focus::onNode(edge.child);
        if (edge.roleSource.contains(offset))
            return {edge.child, static_cast<int>(&edge - graph.edges.data()), {}};
    }
    return graph.nodes[0].source.contains(offset) ? Focus::onNode(0) : Focus();
}

void PenmanEditor::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_highlighter->rehighlight();
}

void PenmanEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    // A new line keeps the indentation of the one before.
    const QString line = textCursor().block().text().left(textCursor().positionInBlock());
    const auto indent = std::ranges::find_if(line, [](QChar c) { return !c.isSpace(); }) - line.begin();
    insertPlainText(u'\n' + line.left(indent));
}

void PenmanEditor::leaveEvent(QEvent* /*event*/) {
    m_inspection.hover({});
}

void PenmanEditor::mouseMoveEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseMoveEvent(event);
    m_inspection.hover(focusAt(event->pos()));
}

void PenmanEditor::mouseReleaseEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseReleaseEvent(event);
    m_inspection.pin(focusAt(event->pos()));
}

} // namespace amrlens::widgets
