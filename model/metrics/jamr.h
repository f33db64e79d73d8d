#pragma once

#include <string>
#include <string_view>

namespace amrlens::metrics {

/// The tokens that AMR papers call JAMR's, which are those of cdec's tokenize-anything.sh, by its rules for English.
/// They keep their case and have one space between them.
std::string tokeniseJamr(std::string_view sentence);

} // namespace amrlens::metrics
