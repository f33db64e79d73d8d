#pragma once

#include <string_view>

namespace amrlens::metrics::jamr {

/// What may come off the end of an address.
inline constexpr std::u32string_view closingMarks = U".,;!:?\")]}>-";

/// Whether the word is, in any case, one of cdec's abbreviations and symbols.
bool isListed(std::u32string_view word);
/// A hashtag, an e-mail or web address, or a telephone number: only punctuation at its end comes off.
bool isAddress(std::u32string_view word);
/// A path, a listed word, "e-mail", "12." and the like, which stay whole.
bool isKeptWhole(std::u32string_view word);
/// Runs of digits joined by any single characters.
bool isDigitGroups(std::u32string_view word);

} // namespace amrlens::metrics::jamr
