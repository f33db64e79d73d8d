#include "model/metrics/synsets.h"

#include "model/text/files.h"

#include <array>
#include <charconv>
#include <format>

namespace amrlens::metrics {

Synsets::Synsets(const std::filesystem::path& path) : m_table(text::readBytes(path)) {
    const std::vector<std::string_view> lines = text::split(m_table, '\n');
    if (lines.empty())
        throw std::runtime_error(path.string() + ": the file is empty");
    m_words = StringIndex(lines.size());
    m_entries.reserve(lines.size());
    for (const std::string_view line : lines) {
        const std::size_t first = line.find('\t');
        if (first == std::string_view::npos || m_words.add(line.substr(0, first)) != std::ssize(m_entries))
            throw std::runtime_error(
                std::format("{}:{}: expected a new word, a tab and synsets", path.string(), m_entries.size() + 1));
        const std::size_t start = line.data() - m_table.data();
        const std::size_t second = std::min(line.find('\t', first + 1), line.size());
        m_entries.push_back({text::Span::between(start + first + 1, start + second),
                             text::Span::between(start + std::min(second + 1, line.size()), start + line.size())});
    }
}

void Synsets::collect(std::string_view word, std::vector<int>& synsets) const {
    const auto append = [&](const Entry& entry) {
        const char* end = m_table.data() + entry.synsets.end;
        for (const char* digits = m_table.data() + entry.synsets.begin; digits < end; ++digits)
            digits = std::from_chars(digits, end, synsets.emplace_back()).ptr;
    };
    const Entry entry = entryOf(word);
    append(entry);
    if (entry.bases.empty())
        append(regularBaseOf(word));
    for (const std::string_view base : text::split(entry.bases.of(m_table), ' '))
        append(entryOf(base));
}

Synsets::Entry Synsets::entryOf(std::string_view word) const {
    const int number = m_words.find(word);
    return number == StringIndex::missing ? Entry{} : m_entries[number];
}

Synsets::Entry Synsets::regularBaseOf(std::string_view word) const {
    // WordNet's rules of detachment. The first that gives a word wins, so their order counts.
    // clang-format off
    static constexpr auto endings = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"s", ""}, {"ses", "s"}, {"xes", "x"}, {"zes", "z"}, {"ches", "ch"}, {"shes", "sh"}, {"men", "man"},
        {"ies", "y"}, {"es", "e"}, {"es", ""}, {"ed", "e"}, {"ed", ""}, {"ing", "e"}, {"ing", ""}, {"er", ""},
        {"est", ""}, {"er", "e"}, {"est", "e"}});
    // clang-format on
    if (word.size() < 3 || word.ends_with("ss"))
        return {};
    for (const auto& [inflected, base] : endings) {
        if (word.back() != inflected.back() || !word.ends_with(inflected))
            continue;
        const Entry entry = entryOf(std::string(word.substr(0, word.size() - inflected.size())).append(base));
        if (!entry.synsets.empty())
            return entry;
    }
    return {};
}

} // namespace amrlens::metrics
