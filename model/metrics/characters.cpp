#include "model/metrics/characters.h"

#include "model/text/unicode.h"

#include <unicode/locid.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace amrlens::metrics {
namespace {

bool isAscii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

/// Spares ASCII, which is nearly everything, a call.
char32_t next(std::string_view utf8, int& offset) {
    return isAscii(utf8[offset]) ? static_cast<unsigned char>(utf8[offset++]) : text::nextCodePoint(utf8, offset);
}

} // namespace

bool isWordCharacter(char32_t c) {
    if (c < 0x80)
        return isLetterOrDigit(c) || c == '_';
    const auto codePoint = static_cast<UChar32>(c);
    return u_isUAlphabetic(codePoint) != 0 ||
           (U_GET_GC_MASK(codePoint) & (U_GC_M_MASK | U_GC_ND_MASK | U_GC_PC_MASK)) != 0;
}

std::u32string decoded(std::string_view utf8) {
    std::u32string result(utf8.size(), 0);
    std::size_t length = 0;
    for (int offset = 0; offset < std::ssize(utf8);)
        result[length++] = next(utf8, offset);
    result.resize(length);
    return result;
}

std::string encoded(std::u32string_view text) {
    std::string result;
    result.reserve(text.size());
    for (const char32_t c : text) {
        if (c < 0x80)
            result += static_cast<char>(c);
        else
            text::appendCodePoint(result, c);
    }
    return result;
}

std::string lowered(std::string_view text) {
    std::string result;
    if (!std::ranges::all_of(text, isAscii))
        return icu::UnicodeString::fromUTF8(text).toLower(icu::Locale::getRoot()).toUTF8String(result);
    result = text;
    for (char& c : result)
        c = isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
    return result;
}

std::u32string asciiLowered(std::u32string_view text) {
    std::u32string result(text);
    for (char32_t& c : result)
        c = isUpper(c) ? c - 'A' + 'a' : c;
    return result;
}

std::vector<std::string_view> splitAtSpaces(std::string_view text) {
    std::vector<std::string_view> words;
    words.reserve((text.size() / 4) + 1);
    int start = 0;
    for (int offset = 0; offset < std::ssize(text);) {
        const int end = offset;
        if (!isSpace(next(text, offset)))
            continue;
        if (end > start)
            words.push_back(text.substr(start, end - start));
        start = offset;
    }
    if (start < std::ssize(text))
        words.push_back(text.substr(start));
    return words;
}

std::vector<std::u32string_view> splitAt(std::u32string_view text, std::u32string_view separators) {
    std::vector<std::u32string_view> words;
    for (std::size_t start = text.find_first_not_of(separators); start != std::u32string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

} // namespace amrlens::metrics
