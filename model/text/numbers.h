#pragma once

#include "model/text/words.h"

#include <optional>

namespace amrlens::text {

/// A number as a text gives it: "2,000", "two thousand", "1.5 million", "third", "21st".
struct Number {
    Span words; ///< word indices
    double value = 0;
};

/// The value of a numeral such as "-1.5e3" or "2,000".
std::optional<double> parseNumeral(std::string_view numeral);

/// Each number phrase, and each word of a longer phrase on its own too ("twenty five" may be two numbers).
std::vector<Number> findNumbers(const std::vector<Word>& words);

/// 1 to 12 for an English month name or its abbreviation, otherwise 0.
int monthNumber(std::string_view form);

} // namespace amrlens::text
