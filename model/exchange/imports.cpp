#include "model/exchange/imports.h"

#include "model/amr/reader.h"
#include "model/exchange/tables.h"
#include "model/text/files.h"
#include "model/text/unicode.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <deque>
#include <format>
#include <unordered_map>

namespace amrlens::exchange {
namespace {

struct Sentence {
    std::string id;
    std::string text;
    int line = 0;
};

struct Sentences {
    std::vector<Sentence> all;
    bool haveIds = false;
    const char* unit = "lines";
};

constexpr std::array<std::string_view, 8> textNames{"text",      "output",   "hypothesis", "prediction",
                                                    "generated", "sentence", "snt",        "reference"};

std::string oneLine(std::string_view text) {
    std::string line(text::trimmed(text));
    std::ranges::replace_if(line, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return line;
}

[[noreturn]] void refuse(const std::filesystem::path& file, int line, const std::string& message) {
    throw std::runtime_error(std::format("{}:{}:1: {}", file.string(), line, message));
}

Sentences fromTable(const std::filesystem::path& file, std::vector<TableRow> rows) {
    std::erase_if(rows, [](const TableRow& row) {
        return std::ranges::all_of(row.cells, [](const std::string& cell) { return text::trimmed(cell).empty(); });
    });
    Sentences result{{}, true, "rows"};
    if (rows.empty())
        return result;
    std::vector<std::string> header;
    for (const std::string& cell : rows.front().cells)
        header.push_back(text::lowerCase(text::trimmed(cell)));
    std::size_t idColumn = std::ranges::find(header, "id") - header.begin();
    std::size_t textColumn = 1;
    const std::size_t width = idColumn < header.size() ? header.size() : 2;
    if (idColumn < header.size()) {
        const auto* const name = std::ranges::find_first_of(textNames, header);
        if (name == textNames.end() && width != 2)
            refuse(file, rows.front().line, R"(beside "id", the header needs a column called "text")");
        textColumn = name == textNames.end() ? 1 - idColumn : std::ranges::find(header, *name) - header.begin();
        rows.erase(rows.begin());
    } else {
        idColumn = 0;
    }
    for (TableRow& row : rows) {
        if (row.cells.size() > width)
            refuse(
                file, row.line,
                std::format(
                    R"(this row has {} cells, not {}; quote a sentence that holds the separator, or name the columns "id" and "text" in a header)",
                    row.cells.size(), width));
        row.cells.resize(width);
        result.all.push_back({oneLine(row.cells[idColumn]), oneLine(row.cells[textColumn]), row.line});
    }
    return result;
}

Sentences fromJsonLines(const std::filesystem::path& file, std::string_view content) {
    Sentences result{{}, false, "objects"};
    int number = 0;
    for (const std::string_view line : text::split(content, '\n')) {
        ++number;
        if (text::trimmed(line).empty())
            continue;
        const auto json = nlohmann::json::parse(line, nullptr, false);
        const auto* const name =
            std::ranges::find_if(textNames, [&](std::string_view key) { return json.contains(key); });
        if (name == textNames.end() || !json[*name].is_string())
            refuse(file, number, R"(each line must be a JSON object with a "text")");
        if (result.all.empty())
            result.haveIds = json.contains("id");
        if (result.haveIds != json.contains("id"))
            refuse(file, number, R"(either every object has an "id", or none)");
        const nlohmann::json id = json.value("id", nlohmann::json(""));
        result.all.push_back(
            {id.is_string() ? id.get<std::string>() : id.dump(), oneLine(json[*name].get<std::string>()), number});
    }
    return result;
}

Sentences fromAmr(const std::filesystem::path& file, std::string_view content) {
    Sentences result{{}, false, "sentences"};
    for (amr::Entry& entry : amr::readCorpus(content, file.string())) {
        if (std::ranges::none_of(entry.metadata, &amr::Field::isSentence))
            refuse(file, entry.line, "this entry has no ::snt");
        result.haveIds = result.haveIds || std::ranges::count(entry.metadata, "id", &amr::Field::key) > 0;
        result.all.push_back({std::move(entry.id), std::move(entry.sentence), entry.line});
    }
    return result;
}

/// Any name is usual for an AMR file, so its comments give it away.
bool hasAmrSentences(std::span<const std::string_view> lines) {
    return std::ranges::any_of(lines, [](std::string_view line) {
        return text::trimmed(line).starts_with('#') &&
               std::ranges::any_of(amr::parseFields(line), &amr::Field::isSentence);
    });
}

/// In much of the world a spreadsheet saves "CSV" with semicolons. The first cell is an id or a heading, and has none.
char separatorOf(std::string_view content) {
    const std::size_t found = content.find_first_of(",;\t");
    return found == std::string_view::npos ? ',' : content[found];
}

Sentences read(const std::filesystem::path& file) {
    const std::string content = text::readTextFile(file);
    const std::string extension = text::lowerCase(file.extension().string());
    const std::vector<std::string_view> lines = text::split(content, '\n');
    if (extension == ".csv" || (extension == ".tsv" && content.find('\t') != std::string::npos))
        return fromTable(file, readTable(content, extension == ".csv" ? separatorOf(content) : '\t', file.string()));
    if (extension == ".jsonl" || extension == ".json")
        return fromJsonLines(file, content);
    if (extension == ".amr" || extension == ".penman" || hasAmrSentences(lines))
        return fromAmr(file, content);
    Sentences result;
    for (const std::string_view line : lines)
        result.all.push_back({{}, oneLine(line), static_cast<int>(result.all.size()) + 1});
    return result;
}

} // namespace

std::vector<std::string> readOutputs(const std::filesystem::path& file, std::span<const std::string> ids) {
    auto [all, haveIds, unit] = read(file);
    while (!haveIds && all.size() > ids.size() && all.back().text.empty())
        all.pop_back();
    // Where a corpus uses an id several times, its sentences come in the same order.
    std::unordered_map<std::string_view, std::deque<std::size_t>> open;
    for (std::size_t place = 0; haveIds && place < ids.size(); ++place)
        open[ids[place]].push_back(place);
    std::vector<std::string> sentences(std::max(ids.size(), all.size()));
    for (std::size_t i = 0; i < all.size(); ++i) {
        std::size_t place = i;
        if (haveIds) {
            const auto found = open.find(all[i].id);
            if (found == open.end() || found->second.empty())
                refuse(file, all[i].line,
                       found == open.end() ? std::format("no entry has the id “{}”", all[i].id)
                                           : std::format("the id “{}” comes again", all[i].id));
            place = found->second.front();
            found->second.pop_front();
        }
        sentences[place] = std::move(all[i].text);
    }
    if (all.size() != ids.size()) {
        const auto missing = std::ranges::find_if(ids, [&](const std::string& id) { return !open[id].empty(); });
        throw std::runtime_error(std::format(
            "{}: there are {} {} for {} entries; {}", file.string(), all.size(), unit, ids.size(),
            haveIds ? std::format("the first one missing is “{}”", *missing) : "each entry needs one line, in order"));
    }
    return sentences;
}

References readReferences(const std::filesystem::path& file) {
    References result;
    for (Sentence& sentence : read(file).all) {
        result.ids.push_back(sentence.id.empty() ? std::to_string(result.ids.size() + 1) : std::move(sentence.id));
        result.sentences.push_back(std::move(sentence.text));
    }
    if (result.ids.empty())
        throw std::runtime_error(file.string() + ": there are no references in this file");
    return result;
}

} // namespace amrlens::exchange
