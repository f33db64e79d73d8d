#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace amrlens::text {

/// The regular ways of changing an English word, and of writing a whole number. Their order is part of the model
/// format.
enum class Inflection : std::uint8_t { S, Ed, Ing, Ly, Er, Ion, InWords, Ordinal, Th };

/// What each roughly adds, in the order of Inflection.
inline constexpr std::array<std::string_view, 9> inflectionEndings{"s",   "ed",        "ing",         "ly", "er",
                                                                   "ion", "-in-words", "-as-ordinal", "th"};

/// By spelling alone, so "go" with Ed is "goed". A phrase changes its last word or, before a particle, its first.
/// What the inflection does not apply to comes back as it is.
std::string inflected(const std::string& phrase, Inflection inflection);

/// Whether the word takes "an", by its first letters.
bool startsWithVowelSound(std::string_view word);

/// Empty unless it is from 1 to 12.
std::string_view monthName(int month);

} // namespace amrlens::text
