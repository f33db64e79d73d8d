#pragma once

#include <ostream>
#include <span>
#include <string>
#include <vector>

namespace amrlens::exchange {

struct TableRow {
    int line = 1;
    std::vector<std::string> cells;
};

/// CSV by RFC 4180, or with a tab as `separator` TSV, whose cells are taken as they stand unless they are quoted as
/// spreadsheets quote them, or the first one is. Throws std::runtime_error, starting with `name`.
std::vector<TableRow> readTable(std::string_view content, char separator, const std::string& name);

/// One line of a CSV file. Call it with cells in turn; it ends the line when it goes.
class CsvLine {
public:
    explicit CsvLine(std::ostream& out) : m_out(out) {}
    ~CsvLine() { m_out << "\r\n"; }
    CsvLine(const CsvLine&) = delete;
    CsvLine& operator=(const CsvLine&) = delete;

    /// Text that a spreadsheet would take for a formula gets an apostrophe before it.
    CsvLine& operator<<(std::string_view text);
    /// NaN is an empty cell.
    CsvLine& operator<<(double number);

private:
    void separate();

    std::ostream& m_out;
    bool m_isFirst = true;
};

/// Text as LaTeX or HTML that shows exactly it.
std::string escapedForLatex(std::string_view text);
std::string escapedForHtml(std::string_view text);

} // namespace amrlens::exchange
