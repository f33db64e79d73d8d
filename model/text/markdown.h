#pragma once

#include <string>
#include <vector>

namespace amrlens::text {

/// Text as one line of Markdown that shows exactly it.
std::string escapedForMarkdown(std::string_view text);

/// A table of text, padded so that it reads as it is too. The first row has the headings.
std::string markdownTable(std::vector<std::vector<std::string>> rows);

} // namespace amrlens::text
