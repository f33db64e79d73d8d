#pragma once

#include "model/text/words.h"

namespace amrlens::text {

/// The runs of `text`'s bytes whose words a longest common subsequence with `other` leaves out. Case, spacing and
/// punctuation make no difference.
std::vector<Span> differingWords(std::string_view text, std::string_view other);

} // namespace amrlens::text
