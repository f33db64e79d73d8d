#pragma once

#include <cstdint>
#include <string_view>

namespace amrlens::amr {

enum class TokenType : std::uint8_t { Open, Close, Slash, Role, Symbol, String, UnclosedString, Comment, End };

struct Token {
    TokenType type = TokenType::End;
    std::string_view text; ///< without its alignment marker
    std::size_t offset = 0;
    std::size_t end = 0; ///< past its alignment marker
    bool startsLine = false;
    bool afterBlankLine = false;

    /// A "# ::key" comment on a line of its own.
    bool isMetadata() const;
};

/// Splits PENMAN text with LF line ends into tokens. It accepts any text and never fails.
class Lexer {
public:
    explicit Lexer(std::string_view text) : m_text(text) { take(); }

    const Token& peek() const { return m_next; }
    /// The last token taken that was not a comment.
    const Token& previous() const { return m_previous; }
    /// Where the last token taken ends, be it a comment or not.
    std::size_t taken() const { return m_taken; }
    Token take();
    bool inFirstColumn(const Token& token) const { return token.offset == 0 || m_text[token.offset - 1] == '\n'; }

private:
    Token scan();
    void skipName(bool isRole);
    bool skipString();
    void skipAlignment();

    std::string_view m_text;
    std::size_t m_offset = 0;
    std::size_t m_taken = 0;
    Token m_next;
    Token m_previous;
};

} // namespace amrlens::amr
