#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace amrlens::metrics {

inline bool isDigit(char32_t c) {
    return c >= '0' && c <= '9';
}
inline bool isLower(char32_t c) {
    return c >= 'a' && c <= 'z';
}
inline bool isUpper(char32_t c) {
    return c >= 'A' && c <= 'Z';
}
inline bool isLetter(char32_t c) {
    return isLower(c) || isUpper(c);
}
inline bool isLetterOrDigit(char32_t c) {
    return isLetter(c) || isDigit(c);
}
inline bool isPunctuation(char32_t c) {
    return c > ' ' && c < 0x7F && !isLetterOrDigit(c);
}
inline bool isAmong(char32_t c, std::u32string_view set) {
    return set.find(c) != std::u32string_view::npos;
}

/// White space as Python's str.split() sees it. The tests above know only ASCII; this and the next know Unicode.
inline bool isSpace(char32_t c) {
    if (c < 0x80)
        return (c >= 0x1C && c <= ' ') || (c >= '\t' && c <= '\r');
    return (c >= 0x2000 && c <= 0x200A) || isAmong(c, U"\u0085\u00A0\u1680\u2028\u2029\u202F\u205F\u3000");
}
/// Perl's \w.
bool isWordCharacter(char32_t c);

std::u32string decoded(std::string_view utf8);
std::string encoded(std::u32string_view text);

/// Lower case as Python and Java give it. text::lowerCase folds instead, which would turn "ß" into "ss".
std::string lowered(std::string_view text);
std::u32string asciiLowered(std::u32string_view text);

/// The words between runs of isSpace() characters.
std::vector<std::string_view> splitAtSpaces(std::string_view text);
/// The words between runs of the `separators`.
std::vector<std::u32string_view> splitAt(std::u32string_view text, std::u32string_view separators);

/// One pass from left to right; what it puts in is not searched again.
template <typename String>
void replaceAll(String& text, std::basic_string_view<typename String::value_type> from,
                std::basic_string_view<typename String::value_type> to) {
    String result;
    std::size_t done = 0;
    for (std::size_t found = text.find(from); found != String::npos; found = text.find(from, done)) {
        result.append(text, done, found - done).append(to);
        done = found + from.size();
    }
    if (done > 0)
        text = std::move(result.append(text, done));
}

} // namespace amrlens::metrics
