#include "model/text/unicode.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>

namespace amrlens::text {

char32_t nextCodePoint(std::string_view text, int& offset) {
    UChar32 codePoint = 0;
    const auto length = static_cast<int>(text.size());
    U8_NEXT_OR_FFFD(text, offset, length, codePoint); // NOLINT(bugprone-inc-dec-in-conditions): inside ICU's macro
    return static_cast<char32_t>(codePoint);
}

void appendCodePoint(std::string& text, char32_t codePoint) {
    icu::UnicodeString(static_cast<UChar32>(codePoint)).toUTF8String(text);
}

int countCodePoints(std::string_view text) {
    return static_cast<int>(std::ranges::count_if(text, [](char byte) { return !U8_IS_TRAIL(byte); }));
}

std::string lowerCase(std::string_view text) {
    std::string result;
    return icu::UnicodeString::fromUTF8(text).foldCase().toUTF8String(result);
}

std::string spellingKey(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::UnicodeString decomposed =
        icu::Normalizer2::getNFKDInstance(status)->normalize(icu::UnicodeString::fromUTF8(text).foldCase(), status);
    std::string key;
    for (int i = 0; i < decomposed.length(); i = decomposed.moveIndex32(i, 1)) {
        if (u_isalnum(decomposed.char32At(i)) != 0)
            appendCodePoint(key, static_cast<char32_t>(decomposed.char32At(i)));
    }
    return key;
}

std::string validUtf8(std::string_view bytes) {
    std::string result;
    return icu::UnicodeString::fromUTF8(bytes).toUTF8String(result);
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isAsciiSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isAsciiSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

} // namespace amrlens::text
