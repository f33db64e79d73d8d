#include "model/text/inflection.h"

#include "model/text/unicode.h"

#include <algorithm>
#include <format>

namespace amrlens::text {
namespace {

bool isVowel(char letter) {
    return std::string_view("aeiou").find(letter) != std::string_view::npos;
}

bool endsWithAny(std::string_view word, std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(endings, [&](std::string_view ending) { return word.ends_with(ending); });
}

bool endsInConsonantAndY(std::string_view word) {
    return word.ends_with('y') && !isVowel(word[word.size() - 2]);
}

/// The word before an ending that starts with a vowel: "mak", "stopp", "tri".
std::string beforeVowel(std::string word, char vowel) {
    if (word.ends_with("ie") && vowel == 'i')
        return word.substr(0, word.size() - 2) + 'y';
    if (word.ends_with('e') && (vowel == 'e' || !endsWithAny(word, {"ee", "ye", "oe"})))
        word.pop_back();
    else if (endsInConsonantAndY(word) && vowel == 'e')
        word.back() = 'i';
    else if ((word.find_first_of("aeiou") + 2 == word.size() && !isVowel(word.back()) &&
              !endsWithAny(word, {"w", "x", "y"})) ||
             endsWithAny(word, {"dmit", "mmit", "bmit", "rmit", "efer", "ccur", "egin", "rget", "trol", "quip"}))
        word += word.back();
    return word;
}

std::string inflectedWord(const std::string& word, Inflection inflection) {
    const std::string stem = word.substr(0, word.size() - 1);
    switch (inflection) {
    case Inflection::S:
        if (endsInConsonantAndY(word))
            return stem + "ies";
        return word + (endsWithAny(word, {"s", "x", "z", "ch", "sh", "go", "do", "ato", "hero"}) ? "es" : "s");
    case Inflection::Ed:
        return beforeVowel(word, 'e') + "ed";
    case Inflection::Er:
        return beforeVowel(word, 'e') + "er";
    case Inflection::Ing:
        return beforeVowel(word, 'i') + "ing";
    case Inflection::Ly:
        if (word.ends_with("ble"))
            return stem + 'y';
        return endsInConsonantAndY(word) ? stem + "ily" : word + (word.ends_with("ic") ? "ally" : "ly");
    case Inflection::Ion:
        if (word.ends_with("ify"))
            return stem + "ication";
        if (word.ends_with("de"))
            return word.substr(0, word.size() - 2) + "sion";
        return (word.ends_with('e') ? stem : word) + (endsWithAny(word, {"te", "t", "ss"}) ? "ion" : "ation");
    default:
        return word;
    }
}

std::string inWords(std::int64_t number) {
    static constexpr std::array<std::string_view, 20> small{
        "zero", "one",    "two",    "three",    "four",     "five",    "six",     "seven",     "eight",    "nine",
        "ten",  "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
    static constexpr std::array<std::string_view, 8> tens{"twenty", "thirty",  "forty",  "fifty",
                                                          "sixty",  "seventy", "eighty", "ninety"};
    if (number < 20)
        return std::string(small.at(number));
    if (number < 100)
        return std::string(tens.at((number / 10) - 2)) + (number % 10 == 0 ? "" : '-' + inWords(number % 10));
    for (const auto& [unit, name] : {std::pair{1'000'000'000, "billion"}, {1'000'000, "million"}}) {
        if (number >= unit && number % (unit / 100) == 0)
            return std::format("{} {}", static_cast<double>(number) / unit, name);
    }
    for (const auto& [unit, name] : {std::pair{1000, " thousand"}, {100, " hundred"}}) {
        if (number % unit == 0 && number < std::int64_t{10} * unit)
            return inWords(number / unit) + name;
    }
    return std::to_string(number);
}

std::string inflectedNumber(const std::string& digits, Inflection inflection) {
    static constexpr std::array<std::string_view, 12> ordinals{"first", "second", "third",    "fourth",
                                                               "fifth", "sixth",  "seventh",  "eighth",
                                                               "ninth", "tenth",  "eleventh", "twelfth"};
    const std::int64_t number = std::stoll(digits);
    if (inflection == Inflection::InWords)
        return inWords(number);
    if (inflection == Inflection::Ordinal && number >= 1 && number <= std::ssize(ordinals))
        return std::string(ordinals.at(number - 1));
    if (inflection != Inflection::Ordinal && inflection != Inflection::Th)
        return inflection == Inflection::S ? digits + 's' : digits;
    const std::int64_t last = number % 100 / 10 == 1 || number % 10 > 3 ? 0 : number % 10;
    return digits + std::array{"th", "st", "nd", "rd"}.at(last);
}

} // namespace

std::string inflected(const std::string& phrase, Inflection inflection) {
    if (constexpr std::size_t mostDigits = 15;
        !phrase.empty() && phrase.size() <= mostDigits && std::ranges::all_of(phrase, isAsciiDigit))
        return inflectedNumber(phrase, inflection);
    const bool hasParticle =
        endsWithAny(phrase, {" up", " out", " off", " down", " on", " in", " back", " over", " away"});
    const std::size_t begin = hasParticle ? 0 : phrase.rfind(' ') + 1;
    const std::size_t end = hasParticle ? phrase.find(' ') : phrase.size();
    const std::string word = phrase.substr(begin, end - begin);
    // Otherwise "is" would be a form of "I", and "her" one of "he".
    if ((word.size() < 3 && word != "go" && word != "do") || word.back() < 'A' || word.back() > 'z')
        return phrase;
    return phrase.substr(0, begin) + inflectedWord(word, inflection) + phrase.substr(end);
}

bool startsWithVowelSound(std::string_view word) {
    const std::string lower = lowerCase(word);
    const auto startsWithAny = [&](std::initializer_list<std::string_view> starts) {
        return std::ranges::any_of(starts, [&](std::string_view start) { return lower.starts_with(start); });
    };
    if (startsWithAny({"hour", "honest", "honor", "honour", "heir", "8", "unin", "unim", "unid"}))
        return true;
    return !lower.empty() && isVowel(lower.front()) && !startsWithAny({"uni", "use", "usu", "uti", "eu", "one", "u.s"});
}

std::string_view monthName(int month) {
    static constexpr std::array<std::string_view, 12> names{"January",   "February", "March",    "April",
                                                            "May",       "June",     "July",     "August",
                                                            "September", "October",  "November", "December"};
    return month >= 1 && month <= std::ssize(names) ? names.at(month - 1) : std::string_view();
}

} // namespace amrlens::text
