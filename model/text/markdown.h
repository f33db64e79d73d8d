#pragma once

#include <string>

namespace amrlens::text {

/// Text as one line of Markdown that shows exactly it.
inline std::string escapedForMarkdown(std::string_view text) {
    std::string result;
    for (const char c : text) {
        if (std::string_view("\\`*_[]<>|#&!~").find(c) != std::string_view::npos)
            result += '\\';
        result += c == '\n' ? ' ' : c;
    }
    return result;
}

} // namespace amrlens::text
