#pragma once

#include <string>
#include <string_view>

namespace amrlens::metrics::jamr {

/// Appends the tokens of normalised text, each with a space after it.
void appendTokens(std::u32string_view text, std::u32string& tokens);

} // namespace amrlens::metrics::jamr
