#include "model/text/markdown.h"

#include "model/text/unicode.h"

#include <algorithm>

namespace amrlens::text {

std::string escapedForMarkdown(std::string_view text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        // A lone star at the end, and a "<" before a space, are text already.
        const bool isInert = (text[i] == '*' && i + 1 == text.size()) || text.substr(i).starts_with("< ");
        if (!isInert && std::string_view("\\`*_[]<>|#&!~").find(text[i]) != std::string_view::npos)
            result += '\\';
        result += isAsciiSpace(text[i]) ? ' ' : text[i];
    }
    return result;
}

std::string markdownTable(std::vector<std::vector<std::string>> rows) {
    std::vector<int> widths(rows.front().size(), 3);
    for (std::vector<std::string>& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            row[column] = escapedForMarkdown(row[column]);
            widths[column] = std::max(widths[column], countCodePoints(row[column]));
        }
    }
    rows.emplace(rows.begin() + 1);
    for (const int width : widths)
        rows[1].emplace_back(width, '-');
    std::string result;
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            result += "| " + row[column] + std::string(widths[column] - countCodePoints(row[column]) + 1, ' ');
        result += "|\n";
    }
    return result;
}

} // namespace amrlens::text
