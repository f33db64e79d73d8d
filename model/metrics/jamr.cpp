#include "model/metrics/jamr.h"

#include "model/metrics/characters.h"
#include "model/metrics/jamr_split.h"
#include "model/text/unicode.h"

#include <unicode/normalizer2.h>

#include <array>
#include <charconv>
#include <span>

namespace amrlens::metrics {
namespace {

using View = std::u32string_view;
using Text = std::u32string;
using Replacement = std::pair<std::string_view, std::string_view>;

// clang-format off
constexpr auto escapes = std::to_array<Replacement>({
    {"\t", " "}, {"-LRB-", "("}, {"-RRB-", ")"}, {"-LSB-", "["}, {"-RSB-", "]"}, {"-LCB-", "{"}, {"-RCB-", "}"},
    {" gon na ", " gonna "}, {"&lt;", "<"}, {"&gt;", ">"}, {"&squot;", "'"}, {"&quot;", "\""}, {"&nbsp;", " "},
    {"&apos;", "'"}, {"&amp;", "&"}, {"&#45;&#45;", "--"}, {"&#45;", "--"}});
constexpr auto typography = std::to_array<Replacement>({
    {"\u00AD", ""}, {"£", " GBP "}, {"`", "'"}, {"´", "'"}, {"''", "\""}, {" ,,", " \""}, {"‘", "'"}, {"’", "'"},
    {"‚", "'"}, {"\u0301", "'"}, {"“", "\""}, {"”", "\""}, {"„", "\""}, {"«", "\""}, {"»", "\""}, {"‹", "\""},
    {"›", "\""}, {"…", "..."}, {"–", "--"}, {"—", "--"}, {"―", "--"}, {"*", " * "}, {"•", " * "}, {"œ", "oe"},
    {"Œ", "Oe"}});
// clang-format on

void replaceEach(std::string& text, std::span<const Replacement> replacements) {
    for (const auto& [from, to] : replacements)
        replaceAll(text, from, to);
}

std::string compatibilityForm(const std::string& text) {
    UErrorCode status = U_ZERO_ERROR;
    std::string result;
    icu::StringByteSink sink(&result);
    icu::Normalizer2::getNFKCInstance(status)->normalizeUTF8(0, text, sink, nullptr, status);
    return result;
}

std::string withNumericEntitiesDecoded(std::string_view text) {
    std::string result;
    for (std::size_t start = text.find("&#"); start != std::string_view::npos; start = text.find("&#")) {
        const bool hex = text.substr(start + 2).starts_with('x');
        std::uint32_t codePoint = 0;
        const std::string_view digits = text.substr(start + (hex ? 3 : 2));
        const auto [end, error] =
            std::from_chars(digits.data(), digits.data() + digits.size(), codePoint, hex ? 16 : 10);
        const std::string_view rest = digits.substr(end - digits.data());
        if (error == std::errc() && rest.starts_with(';') && codePoint <= 0x10FFFF) {
            text::appendCodePoint(result.append(text, 0, start), codePoint);
            text = rest.substr(1);
        } else {
            result.append(text, 0, start + 2);
            text.remove_prefix(start + 2);
        }
    }
    return result.append(text);
}

bool isBlank(char32_t c) {
    return c <= ' ' ||
           (c >= 0x7F && (c <= 0xA0 || isSpace(c) || (c >= 0x202A && c <= 0x202E) || c == 0xFEFF || c == 0xFFFD));
}

bool startsWithNumber(View text) {
    text.remove_prefix(text.starts_with('.') ? 1 : 0);
    return !text.empty() && isDigit(text[0]);
}

/// Whether the text starts like the pattern, in which "0" stands for any digit.
bool startsLike(View text, View pattern) {
    return std::ranges::equal(text.substr(0, pattern.size()), pattern,
                              [](char32_t c, char32_t wanted) { return wanted == '0' ? isDigit(c) : c == wanted; });
}

/// "16: 30" closes up, while "G8", "US$5" and "euro5" open.
Text withAmountsSpaced(View text) {
    Text result;
    result.reserve(text.size() + 8);
    while (!text.empty()) {
        if (startsLike(text, U" 00: 00")) {
            result.append(text, 0, 4);
            text.remove_prefix(5);
        }
        result += text[0];
        text.remove_prefix(1);
        if (isWordCharacter(result.back()))
            continue;
        const View letters(text.begin(), std::ranges::find_if_not(text, isLetter));
        const bool capitals = !letters.empty() && std::ranges::all_of(letters, isUpper);
        const std::size_t unit = letters.size() + (capitals && text.substr(letters.size()).starts_with('$') ? 1 : 0);
        if (!startsWithNumber(text.substr(unit)))
            continue;
        const Text lower = asciiLowered(letters);
        if (capitals || lower == U"eur" || lower == U"euro") {
            result.append(capitals ? text.substr(0, unit) : U"EUR") += ' ';
            text.remove_prefix(unit);
        }
    }
    return result;
}

Text normalised(std::string_view sentence) {
    std::string bytes = compatibilityForm(' ' + std::string(sentence) + ' ');
    replaceEach(bytes, escapes);
    bytes = withNumericEntitiesDecoded(bytes);
    replaceEach(bytes, typography);
    Text text = decoded(bytes);
    std::ranges::replace_if(text, isBlank, U' ');
    return withAmountsSpaced(text);
}

bool isDigits(View text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

/// Rejoins contractions, splits ranges, and frees the period of a final number.
Text repaired(const std::vector<View>& tokens) {
    Text result;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const View token = tokens[i];
        const bool inner = i > 0 && i + 1 < tokens.size();
        const std::size_t hyphen = token.find('-');
        if (inner && token == U"al" && tokens[i + 1] == U"-" && i + 2 < tokens.size()) {
            result += U"al-";
            ++i;
            continue;
        }
        if (inner && token == U"'" && i + 2 < tokens.size()) {
            const Text next = asciiLowered(tokens[i + 1]);
            if (next == U"t" && isAmong(tokens[i - 1].back(), U"nN")) {
                result.replace(result.size() - 2, 2, result.ends_with(U" n ") ? U"n'" : U" n'");
                continue;
            }
            if (next == U"s" || next == U"m" || next == U"ll" || next == U"re" || next == U"d" || next == U"ve") {
                result += token;
                continue;
            }
        }
        if (hyphen != View::npos && isDigits(token.substr(0, hyphen)) && isDigits(token.substr(hyphen + 1)))
            result.append(token, 0, hyphen).append(U" - ").append(token, hyphen + 1);
        else
            result += token;
        result += ' ';
    }
    result.resize(result.find_last_not_of(' ') + 1);
    if (result.ends_with(U" \""))
        result.back() = U'”';
    if (const std::size_t last = result.find_last_not_of('.'); last < result.size() - 1 && isDigit(result[last]))
        result.replace(last + 1, View::npos, U" .");
    return result;
}

} // namespace

std::string tokeniseJamr(std::string_view sentence) {
    Text tokens;
    jamr::appendTokens(normalised(sentence), tokens);
    return tokens.empty() ? std::string() : encoded(repaired(splitAt(tokens, U" ")));
}

} // namespace amrlens::metrics
