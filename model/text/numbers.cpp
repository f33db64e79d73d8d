#include "model/text/numbers.h"

#include "model/text/inflection.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>
#include <unordered_map>

namespace amrlens::text {
namespace {

std::optional<double> wordValue(std::string_view form) {
    // clang-format off
    static const std::unordered_map<std::string_view, double> values{
        {"zero", 0}, {"one", 1}, {"two", 2}, {"three", 3}, {"four", 4}, {"five", 5}, {"six", 6}, {"seven", 7},
        {"eight", 8}, {"nine", 9}, {"ten", 10}, {"eleven", 11}, {"twelve", 12}, {"thirteen", 13}, {"fourteen", 14},
        {"fifteen", 15}, {"sixteen", 16}, {"seventeen", 17}, {"eighteen", 18}, {"nineteen", 19}, {"twenty", 20},
        {"thirty", 30}, {"forty", 40}, {"fifty", 50}, {"sixty", 60}, {"seventy", 70}, {"eighty", 80}, {"ninety", 90},
        {"hundred", 1e2}, {"thousand", 1e3}, {"million", 1e6}, {"billion", 1e9}, {"trillion", 1e12},
        {"first", 1}, {"second", 2}, {"third", 3}, {"fifth", 5}, {"eighth", 8}, {"ninth", 9}, {"twelfth", 12},
        {"once", 1}, {"single", 1}, {"twice", 2}, {"both", 2}, {"double", 2}, {"couple", 2}, {"pair", 2},
        {"triple", 3}, {"thrice", 3}, {"dozen", 12}, {"half", 0.5}, {"quarter", 0.25}};
    // clang-format on
    if (const auto found = values.find(form); found != values.end())
        return found->second;
    if (isAsciiDigit(form.front())) {
        const std::size_t end = std::min(form.find_first_not_of("0123456789,."), form.size());
        const std::string_view suffix = form.substr(end);
        const double scale = suffix == "k" ? 1e3 : suffix == "bn" ? 1e9 : 1;
        const std::optional<double> value = suffix.size() <= 3 ? parseNumeral(form.substr(0, end)) : std::nullopt;
        return value ? std::optional(*value * scale) : std::nullopt;
    }
    for (const auto& [suffix, stemEnd] :
         {std::pair<std::string_view, const char*>{"ieth", "y"}, {"th", ""}, {"s", ""}}) {
        if (!form.ends_with(suffix) || form == "seconds")
            continue;
        const std::string stem = std::string(form.substr(0, form.size() - suffix.size())) + stemEnd;
        if (const auto found = values.find(stem); found != values.end())
            return found->second;
    }
    return std::nullopt;
}

/// The longest phrase that starts at word `first`, which must have a value.
Number phraseAt(const std::vector<Word>& words, const std::vector<std::optional<double>>& values, int first) {
    double total = 0;
    double group = values[first].value_or(0);
    double last = group;
    int end = first + 1;
    for (int i = end; i < std::ssize(words); ++i) {
        if (i < end + 3 && (words[i].form == "-" || (last >= 100 && (words[i].form == "and" || words[i].form == ","))))
            continue;
        const double value = values[i].value_or(-1);
        if (value < 0 || isAsciiDigit(words[i].form.front()))
            break;
        if (value >= 1000) {
            total += std::max(group, total > 0 ? 0.0 : 1e-9) * value;
            group = 0;
        } else if (value == 100 || words[i].form == "dozen") {
            group *= value;
        } else if (last >= 100 || (last >= 20 && std::fmod(last, 10) == 0 && value < 10)) {
            group += value;
        } else {
            break;
        }
        last = value;
        end = i + 1;
    }
    return {.words = {first, end}, .value = total + group};
}

} // namespace

std::optional<double> parseNumeral(std::string_view numeral) {
    std::string digits(numeral);
    std::erase(digits, ',');
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || end != digits.data() + digits.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::vector<Number> findNumbers(const std::vector<Word>& words) {
    std::vector<std::optional<double>> values;
    values.reserve(words.size());
    for (const Word& word : words)
        values.push_back(wordValue(word.form));

    std::vector<Number> numbers;
    for (int i = 0, phraseEnd = 0; i < std::ssize(words); ++i) {
        const std::optional<double> value = values[i];
        if (!value)
            continue;
        numbers.push_back({.words = {i, i + 1}, .value = *value});
        if (i < phraseEnd)
            continue;
        const Number phrase = phraseAt(words, values, i);
        phraseEnd = phrase.words.end;
        if (phrase.words.size() > 1)
            numbers.push_back(phrase);
    }
    return numbers;
}

int monthNumber(std::string_view form) {
    static const auto months = [] {
        std::map<std::string, int, std::less<>> forms{{"sept", 9}};
        for (int month = 1; month <= 12; ++month) {
            const std::string name = lowerCase(monthName(month));
            forms.insert({{name, month}, {name.substr(0, 3), month}});
        }
        return forms;
    }();
    const auto found = months.find(form);
    return found == months.end() ? 0 : found->second;
}

} // namespace amrlens::text
