#include "model/amr/lexer.h"

#include "model/text/unicode.h"

#include <algorithm>
#include <utility>

namespace amrlens::amr {
namespace {

/// Files that were joined together have these between entries.
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// The length of a marker such as "~e.1,4" or "~2" at the start of `text`; 0 when there is none.
std::size_t alignmentLength(std::string_view text) {
    if (!text.starts_with('~'))
        return 0;
    std::size_t length = 1;
    if (length < text.size() && text[length] >= 'a' && text[length] <= 'z')
        length += text.substr(length + 1).starts_with('.') ? 2 : 1;
    if (length >= text.size() || !text::isAsciiDigit(text[length]))
        return 0;
    return std::min(text.find_first_not_of("0123456789,", length), text.size());
}

} // namespace

bool Token::isMetadata() const {
    const std::size_t content = text.find_first_not_of("# \t\u00A0");
    return type == TokenType::Comment && startsLine && content != std::string_view::npos &&
           text.substr(content).starts_with("::");
}

Token Lexer::take() {
    if (m_next.type != TokenType::Comment)
        m_previous = m_next;
    m_taken = m_next.end;
    return std::exchange(m_next, scan());
}

Token Lexer::scan() {
    int lineEnds = m_offset == 0 ? 1 : 0;
    while (m_offset < m_text.size()) {
        if (text::isAsciiSpace(m_text[m_offset]))
            lineEnds += m_text[m_offset++] == '\n' ? 1 : 0;
        else if (m_text.substr(m_offset).starts_with(byteOrderMark))
            m_offset += byteOrderMark.size();
        else if (m_text.substr(m_offset).starts_with(text::noBreakSpace))
            m_offset += text::noBreakSpace.size();
        else
            break;
    }
    Token token;
    token.offset = m_offset;
    token.startsLine = lineEnds > 0;
    token.afterBlankLine = lineEnds > 1;
    if (m_offset < m_text.size()) {
        switch (m_text[m_offset++]) {
        case '(':
            token.type = TokenType::Open;
            break;
        case ')':
            token.type = TokenType::Close;
            break;
        case '/':
            token.type = TokenType::Slash;
            break;
        case '#':
            token.type = TokenType::Comment;
            m_offset = std::min(m_text.find('\n', m_offset), m_text.size());
            break;
        case '"':
            token.type = skipString() ? TokenType::String : TokenType::UnclosedString;
            break;
        default:
            token.type = m_text[token.offset] == ':' ? TokenType::Role : TokenType::Symbol;
            skipName(token.type == TokenType::Role);
        }
    }
    token.text = m_text.substr(token.offset, m_offset - token.offset);
    if (token.type == TokenType::Role || token.type == TokenType::Symbol || token.type == TokenType::String)
        skipAlignment();
    token.end = m_offset;
    return token;
}

void Lexer::skipName(bool isRole) {
    const std::size_t start = m_offset;
    for (; m_offset < m_text.size(); ++m_offset) {
        const char c = m_text[m_offset];
        if (text::isAsciiSpace(c) || c == '(' || c == ')' || c == '/' || c == ':' || c == '"' ||
            (c == '~' && alignmentLength(m_text.substr(m_offset)) > 0) ||
            (isRole && m_text.substr(m_offset).starts_with(text::noBreakSpace)))
            break;
    }
    // A no-break space is part of a symbol only inside it, as in "1 000".
    while (m_text.substr(start, m_offset - start).ends_with(text::noBreakSpace))
        m_offset -= text::noBreakSpace.size();
}

bool Lexer::skipString() {
    for (bool escaped = false; m_offset < m_text.size() && m_text[m_offset] != '\n';) {
        const char c = m_text[m_offset++];
        if (c == '"' && !escaped)
            return true;
        escaped = c == '\\' && !escaped;
    }
    return false;
}

void Lexer::skipAlignment() {
    const std::size_t start = std::min(m_text.find_first_not_of(" \t", m_offset), m_text.size());
    if (const std::size_t length = alignmentLength(m_text.substr(start)); length > 0)
        m_offset = start + length;
}

} // namespace amrlens::amr
