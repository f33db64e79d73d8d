#include "model/metrics/meteor_normalise.h"

#include "model/metrics/characters.h"
#include "model/metrics/string_index.h"

#include <array>

namespace amrlens::metrics {
namespace {

/// METEOR's letters are Latin and Cyrillic; each character of another script is a token.
bool isAlphabetic(char32_t c) {
    constexpr auto ranges = std::to_array<std::pair<char32_t, char32_t>>({{0xC0, 0xD6},
                                                                          {0xD8, 0xF6},
                                                                          {0xF8, 0x17E},
                                                                          {0x400, 0x527},
                                                                          {0x1D00, 0x1D7F},
                                                                          {0xA640, 0xA66E},
                                                                          {0xA67E, 0xA697}});
    if (c < 0x80)
        return isLetter(c);
    return std::ranges::any_of(ranges, [c](auto range) { return range.first <= c && c <= range.second; });
}

bool isAlphanumeric(char32_t c) {
    return isDigit(c) || isAlphabetic(c);
}

/// Pads the sentence, isolates symbols and runs of periods, and straightens single quotes.
std::u32string withSymbolsIsolated(std::u32string_view sentence) {
    std::u32string result = U" ";
    result.reserve(sentence.size() + 16);
    for (std::size_t i = 0; i < sentence.size(); ++i) {
        const char32_t c = sentence[i];
        if (c == '.' && sentence.substr(i).starts_with(U"..")) {
            const std::size_t end = std::min(sentence.find_first_not_of('.', i), sentence.size());
            result.append(U" ").append(end - i, '.').append(U" ");
            i = end - 1;
        } else if (isAlphanumeric(c) || isAmong(c, U" .,-'\v")) {
            result += c;
        } else if (isAmong(c, U"`‘’")) {
            result += '\'';
        } else if (isAmong(c, U"\t\n\f\r")) {
            result += ' ';
        } else {
            result.append({' ', c, ' '});
        }
    }
    result += ' ';
    return result;
}

/// Replaces each `mark` whose neighbours fit. A match uses up its neighbours, so "a-b-c" keeps its second hyphen.
template <typename Fits>
void replaceBetween(std::u32string& text, char32_t mark, std::u32string_view replacement, Fits fits) {
    std::u32string result;
    std::size_t done = 0;
    for (std::size_t i = text.find(mark, 1); i < text.size() - 1; i = text.find(mark, i + 1)) {
        if (!fits(text[i - 1], text[i + 1]))
            continue;
        result.append(text, done, i - done).append(replacement);
        done = i + 1;
        i += 2;
    }
    if (done > 0)
        text = std::move(result.append(text, done));
}

/// Whether the period after `stem` belongs to it.
bool isAbbreviation(std::u32string_view stem, char32_t nextInitial) {
    static const StringIndex always = StringIndex::ofWords(
        "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Adj Adm Adv Asst Bart Bldg Brig Bros Capt Cmdr Col Comdr "
        "Con Corp Cpl DR Dr Drs Ens Gen Gov Hon Hosp Hr Insp Lt MM MR MRS MS Maj Messrs Mlle Mme Mr Mrs Ms Msgr Nos "
        "Nr Op Ord Pfc Ph Prof Pvt Rep Reps Res Rev Rt Sen Sens Sfc Sgt Sr St Supt Surg rev v vs");
    const bool numbers = stem == U"No" || stem == U"Art" || stem == U"pp";
    return isLower(nextInitial) || (numbers && isDigit(nextInitial)) || always.contains(encoded(stem));
}

std::u32string withPeriodsSettled(std::u32string_view text) {
    std::u32string result;
    result.reserve(text.size() + 8);
    const std::vector<std::u32string_view> words = splitAt(text, U" ");
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::u32string_view word = words[i];
        const std::u32string_view stem = word.substr(0, word.size() - 1);
        const bool ends = word.back() == '.' && !stem.empty() && stem.back() != '.';
        if (ends && isAmong('.', stem) && std::ranges::any_of(stem, isAlphabetic))
            std::ranges::remove_copy(stem, std::back_inserter(result), U'.');
        else if (ends && !isAbbreviation(stem, i + 1 < words.size() ? words[i + 1].front() : U' '))
            result.append(stem).append(U" .");
        else
            result += word;
        result += ' ';
    }
    return result;
}

} // namespace

std::string normaliseForMeteor(std::string_view sentence) {
    std::u32string text = withSymbolsIsolated(decoded(sentence));
    replaceBetween(text, ',', U" , ", [](auto a, auto b) { return !isDigit(a) && !isDigit(b); });
    replaceBetween(text, ',', U" , ", [](auto a, auto b) { return isDigit(a) && !isDigit(b); });
    replaceBetween(text, ',', U" , ", [](auto a, auto b) { return !isDigit(a) && isDigit(b); });
    for (const std::u32string_view quote : {U"“", U"”", U"''"})
        replaceAll(text, quote, U" \" ");
    replaceAll(text, U"–", U"-");
    replaceAll(text, U"--", U"-");
    replaceBetween(text, '-', U" ",
                   [](auto a, auto b) { return (a == '.' || isAlphanumeric(a)) && isAlphanumeric(b); });
    replaceBetween(text, '\'', U" ' ", [](auto a, auto b) { return !isAlphabetic(a) && !isAlphabetic(b); });
    replaceBetween(text, '\'', U" ' ", [](auto a, auto b) { return !isAlphanumeric(a) && isAlphabetic(b); });
    replaceBetween(text, '\'', U" ' ", [](auto a, auto b) { return isAlphabetic(a) && !isAlphabetic(b); });
    replaceBetween(text, '\'', U" '", [](auto a, auto b) { return isAlphabetic(a) && isAlphabetic(b); });
    replaceBetween(text, '\'', U" '", [](auto a, auto b) { return isDigit(a) && b == 's'; });
    text = withPeriodsSettled(text);

    // Wide and no-break spaces count as tokens up to here, where they decide what follows a period.
    for (char32_t& c : text) {
        if (c >= 0xA0 && isSpace(c) && !isAmong(c, U"\u1680\u2028\u2029"))
            c = ' ';
    }
    // Java's trim() takes control characters too.
    while (!text.empty() && text.back() <= ' ')
        text.pop_back();
    text.erase(text.begin(), std::ranges::find_if(text, [](char32_t c) { return c > ' '; }));
    return lowered(encoded(text));
}

} // namespace amrlens::metrics
