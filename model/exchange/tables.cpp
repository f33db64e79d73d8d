#include "model/exchange/tables.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <map>
#include <optional>
#include <utility>

namespace amrlens::exchange {
namespace {

std::string replaced(std::string_view text, const std::map<char, std::string_view>& replacements) {
    std::string result;
    for (const char c : text) {
        const auto found = replacements.find(c);
        result += found == replacements.end() ? std::string_view(&c, 1) : found->second;
    }
    return result;
}

/// The quoted cell at the start of `rest`, which then moves past it; nothing when it does not end as a cell must.
std::optional<std::string> quotedCell(std::string_view& rest, char separator) {
    std::string cell;
    for (std::size_t i = 1; i < rest.size(); ++i) {
        if (rest[i] == '"' && (i + 1 == rest.size() || rest[i + 1] != '"')) {
            if (i + 1 < rest.size() && rest[i + 1] != separator && rest[i + 1] != '\n')
                break;
            rest.remove_prefix(i + 1);
            return cell;
        }
        cell += rest[i];
        i += rest[i] == '"' ? 1 : 0;
    }
    return std::nullopt;
}

} // namespace

std::vector<TableRow> readTable(std::string_view content, char separator, const std::string& name) {
    std::vector<TableRow> rows;
    const bool quotesFreely = separator != '\t' || content.starts_with('"');
    int line = 1;
    for (bool startsRow = true; !content.empty();) {
        if (startsRow)
            rows.push_back({line, {}});
        std::string_view plain = content.substr(0, content.find_first_of(std::string{separator, '\n'}));
        std::optional<std::string> cell;
        if (quotesFreely && content.starts_with('"')) {
            if (cell = quotedCell(content, separator); !cell)
                throw std::runtime_error(
                    std::format("{}:{}:1: a quoted cell does not end with its quotation mark", name, line));
            line += static_cast<int>(std::ranges::count(*cell, '\n'));
        } else {
            content.remove_prefix(plain.size());
            // A sentence may well be a quotation; a spreadsheet quotes a cell only for the marks inside it.
            if (plain.starts_with('"') && plain.find("\"\"") != std::string_view::npos)
                cell = quotedCell(plain, separator);
        }
        rows.back().cells.push_back(cell.value_or(std::string(plain)));
        startsRow = content.starts_with('\n');
        line += startsRow ? 1 : 0;
        content.remove_prefix(content.empty() ? 0 : 1);
    }
    return rows;
}

void CsvLine::separate() {
    if (!std::exchange(m_isFirst, false))
        m_out << ',';
}

CsvLine& CsvLine::operator<<(std::string_view text) {
    separate();
    const std::size_t first = text.find_first_not_of(' ');
    const bool isFormula =
        first != std::string_view::npos && std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
    const char* quote = text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? "" : "\"";
    m_out << quote << (isFormula ? "'" : "") << replaced(text, {{'"', "\"\""}}) << quote;
    return *this;
}

CsvLine& CsvLine::operator<<(double number) {
    separate();
    if (!std::isnan(number))
        m_out << std::format("{}", (std::round(number * 1e4) / 1e4) + 0.0);
    return *this;
}

std::string escapedForLatex(std::string_view text) {
    static const std::map<char, std::string_view> commands{{'\\', "\\textbackslash{}"},
                                                           {'{', "\\{"},
                                                           {'}', "\\}"},
                                                           {'$', "\\$"},
                                                           {'&', "\\&"},
                                                           {'#', "\\#"},
                                                           {'%', "\\%"},
                                                           {'_', "\\_"},
                                                           {'^', "\\textasciicircum{}"},
                                                           {'~', "\\textasciitilde{}"},
                                                           {'<', "\\textless{}"},
                                                           {'>', "\\textgreater{}"},
                                                           {'|', "\\textbar{}"},
                                                           {'[', "{[}"},
                                                           {']', "{]}"},
                                                           {'*', "{*}"},
                                                           {'\n', " "},
                                                           {'\r', " "}};
    return replaced(text, commands);
}

std::string escapedForHtml(std::string_view text) {
    static const std::map<char, std::string_view> entities{
        {'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}, {'\'', "&#39;"}};
    return replaced(text, entities);
}

} // namespace amrlens::exchange
