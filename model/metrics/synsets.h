#pragma once

#include "model/metrics/string_index.h"
#include "model/text/span.h"

#include <filesystem>

namespace amrlens::metrics {

/// WordNet's synonym sets, from synsets.tsv, looked up as METEOR does. Immutable, so any thread may use it.
class Synsets {
public:
    explicit Synsets(const std::filesystem::path& path);

    /// Appends the synsets of a word and of its base forms, in no order and possibly twice.
    void collect(std::string_view word, std::vector<int>& synsets) const;

private:
    struct Entry {
        text::Span synsets;
        text::Span bases; ///< of an irregular form
    };

    Entry entryOf(std::string_view word) const;
    Entry regularBaseOf(std::string_view word) const;

    std::string m_table;
    StringIndex m_words;
    std::vector<Entry> m_entries;
};

} // namespace amrlens::metrics
