#pragma once

#include <string>

namespace amrlens::metrics {

/// The Snowball English (Porter2) stem of a lower-case word, by the definition before Snowball 3, as in METEOR 1.5.
std::u32string stemOf(std::u32string word);

} // namespace amrlens::metrics
