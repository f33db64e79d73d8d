#include "model/metrics/jamr_split.h"

#include "model/metrics/characters.h"
#include "model/metrics/jamr_words.h"

#include <array>

namespace amrlens::metrics::jamr {
namespace {

using View = std::u32string_view;
using Text = std::u32string;

/// Stands before a piece that must not be split again. Normalised text has no control characters.
constexpr char32_t finished = 1;
/// Splitting recurses on the pieces, so a longer word is left whole.
constexpr std::size_t longestWord = 256;

// Each rule returns the word with spaces put in, or nothing when it does not apply.

Text cutAt(View word, std::size_t place) {
    return place == 0 || place >= word.size() ? Text() : Text(word).insert(place, 1, ' ');
}

/// Where the run of `marks` at the end of the word starts.
std::size_t tailOf(View word, View marks) {
    return word.find_last_not_of(marks) + 1;
}

/// Puts `leading` before and a space after each run of `marks` for which `wanted(before, run, after)` holds.
template <typename Wanted>
Text isolate(View word, View marks, Wanted wanted, View leading = U" ") {
    Text result;
    std::size_t done = 0;
    for (std::size_t start = word.find_first_of(marks); start != View::npos;) {
        const std::size_t end = std::min(word.find_first_not_of(marks, start), word.size());
        const View run = word.substr(start, end - start);
        if (wanted(word.substr(0, start), run, word.substr(end))) {
            result.append(word, done, start - done).append(leading).append(run).append(U" ");
            done = end;
        }
        start = word.find_first_of(marks, end);
    }
    return done == 0 ? Text() : result.append(word, done);
}

bool always(View /*before*/, View /*run*/, View /*after*/) {
    return true;
}

bool touchesNonDigit(View before, View run, View after) {
    return run.size() > 1 || (!before.empty() && !isDigit(before.back())) || (!after.empty() && !isDigit(after[0]));
}

bool notBetweenDigits(View before, View run, View after) {
    return before.empty() || after.empty() || touchesNonDigit(before, run, after);
}

Text symbolsOnly(View word) {
    if (std::ranges::any_of(word, isLetterOrDigit))
        return {};
    const bool oneRun = isAmong(word[0], U"!@+=*<>|?.-_&") && word.find_first_not_of(word[0]) == View::npos;
    return oneRun ? finished + Text(word) : cutAt(word, 1);
}

Text bracketsAndQuotes(View word) {
    constexpr View marks = U"`!@+=[]<>|(){}?\";";
    const std::size_t head = word.find_first_not_of(marks);
    Text result = cutAt(word, head > 0 ? head : tailOf(word, marks));
    if (result.empty()) {
        result = isolate(word, marks, always);
        std::ranges::replace(result, U'"', U'”');
    } else if (const std::size_t quote = result.find('"'); quote != View::npos) {
        result[quote] = head > 0 ? U'“' : U'”';
    }
    return result;
}

Text outerCommas(View word) {
    return cutAt(word, word.starts_with(',') ? word.find_first_not_of(',') : tailOf(word, U","));
}

Text periodsAfterNumber(View word) {
    const std::size_t tail = tailOf(word, U".");
    return isAmong(word[tail - 1], U"0123456789~^&:,#*%€-_/\\$'") ? cutAt(word, tail) : Text();
}

Text dollars(View word) {
    return isolate(word, U"$", [](View, View, View after) { return !after.empty() && isDigit(after[0]); }, U"");
}

Text hashes(View word) {
    return isolate(word, U"#", [](View, View run, View after) { return touchesNonDigit({}, run, after); });
}

Text apostrophes(View word) {
    if (!isAmong('\'', word))
        return {};
    Text spaced(word);
    if (word.ends_with('\''))
        spaced.insert(tailOf(word, U"'"), 1, ' ');
    if (const std::size_t head = word.find_first_not_of('\''); head > 0 && isLetter(word[head]))
        spaced.insert(head, 1, ' ');
    const Text lower = asciiLowered(spaced);
    for (const View clitic : {U"n't", U"'s", U"'m", U"'re", U"'ve", U"'ll", U"'d"}) {
        const std::size_t start = lower.rfind(clitic);
        if (start == View::npos || start == 0)
            continue;
        const View rest = View(lower).substr(start + clitic.size());
        if (clitic == U"'s" ? std::ranges::none_of(rest, isWordCharacter)
                            : isLetter(lower[start - 1]) && tailOf(rest, U".") == 0)
            return spaced.insert(start + clitic.size(), 1, ' ').insert(start, {' ', finished});
    }
    return spaced.size() > word.size() ? spaced : Text();
}

Text infixes(View word) {
    using Wanted = bool (*)(View, View, View);
    constexpr auto marks = std::to_array<std::pair<View, Wanted>>({{U"~", notBetweenDigits},
                                                                   {U"^", touchesNonDigit},
                                                                   {U":", notBetweenDigits},
                                                                   {U"-", touchesNonDigit},
                                                                   {U"%€", always},
                                                                   {U"/", touchesNonDigit}});
    for (const auto& [mark, wanted] : marks) {
        if (Text result = isolate(word, mark, wanted); !result.empty())
            return result;
    }
    return {};
}

Text innerCommas(View word) {
    return isolate(word, U",", [](View before, View run, View after) {
        return touchesNonDigit(before, run, after) || std::ranges::find_if_not(after, isDigit) - after.begin() != 3;
    });
}

Text ampersands(View word) {
    return isolate(word, U"&", [](View before, View, View after) {
        return (before.size() >= 3 && std::ranges::all_of(before.substr(before.size() - 3), isLetter)) ||
               (after.size() >= 3 && std::ranges::all_of(after.substr(0, 3), isLetter));
    });
}

bool isDecimal(View word) {
    word.remove_prefix(word.find_first_not_of(U"+-"));
    const std::size_t point = word.find_first_not_of(U"0123456789,");
    return point < word.size() - 1 && word[point] == '.' && std::ranges::all_of(word.substr(point + 1), isDigit);
}

bool isInitials(View stem) {
    for (std::size_t i = 0; i < stem.size(); ++i) {
        if (i % 2 == 0 ? !isLetter(stem[i]) : stem[i] != '.')
            return false;
    }
    return stem.size() > 1;
}

Text periods(View word) {
    if (!isAmong('.', word) || isDecimal(word))
        return {};
    const std::size_t tail = tailOf(word, U".");
    const View stem = word.substr(0, tail);
    if (isInitials(stem) || (tail < word.size() && isListed(word.substr(0, tail + 1))))
        return finished + Text(word).insert(std::min(tail + 1, word.size()), 1, ' ');
    if (tail < word.size())
        return isListed(stem) ? finished + cutAt(word, tail) : cutAt(word, tail);
    return cutAt(word, word.find_first_not_of('.', word.find('.')));
}

Text split(View word) {
    if (word.size() == 1 || word.size() > longestWord || std::ranges::all_of(word, isLetterOrDigit) ||
        isDigitGroups(word))
        return {};
    if (isAddress(word))
        return cutAt(word, tailOf(word, closingMarks));
    if (isKeptWhole(word))
        return {};
    for (const auto rule : {symbolsOnly, bracketsAndQuotes, outerCommas, periodsAfterNumber, dollars, hashes,
                            apostrophes, infixes, innerCommas, ampersands, periods}) {
        if (Text result = rule(word); !result.empty())
            return result;
    }
    return {};
}

} // namespace

void appendTokens(View text, Text& tokens) {
    for (const View word : splitAt(text, U" ")) {
        if (word[0] == finished)
            tokens.append(word, 1) += ' ';
        else if (const Text pieces = split(word); pieces.empty())
            tokens.append(word) += ' ';
        else
            appendTokens(pieces, tokens);
    }
}

} // namespace amrlens::metrics::jamr
