#pragma once

#include <string>
#include <string_view>

namespace amrlens::text {

/// The code point at `offset` in UTF-8 text, moving `offset` past it. A bad sequence gives U+FFFD.
char32_t nextCodePoint(std::string_view text, int& offset);
void appendCodePoint(std::string& text, char32_t codePoint);
int countCodePoints(std::string_view text);

std::string lowerCase(std::string_view text);
/// Lower-case letters and digits without accents: "U.S." and "us" share a key, as do "café" and "cafe".
std::string spellingKey(std::string_view text);
/// Replaces each bad UTF-8 sequence with U+FFFD.
std::string validUtf8(std::string_view bytes);
std::string_view trimmed(std::string_view text);

/// Text copied from a web page has these in place of spaces.
inline constexpr std::string_view noBreakSpace = "\u00A0";

inline bool isAsciiDigit(char c) {
    return c >= '0' && c <= '9';
}
inline bool isAsciiSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

} // namespace amrlens::text
