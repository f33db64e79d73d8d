#pragma once

#include "model/metrics/string_index.h"
#include "model/text/span.h"

#include <algorithm>
#include <bitset>
#include <filesystem>
#include <span>

namespace amrlens::metrics {

/// METEOR's paraphrase table. Immutable, so any thread may use it.
class Paraphrases {
public:
    struct Phrase {
        int number = 0;
        text::Span words;

        auto operator<=>(const Phrase&) const = default;
    };

    /// The table's phrases that a sentence has.
    struct Found {
        std::vector<Phrase> inOrder; ///< by first word, then by length
        std::vector<Phrase> byNumber;
        std::bitset<4096> filter; ///< of the numbers, modulo its size
    };

    /// Each entry is three lines: a probability, which is not used, a phrase and its paraphrase.
    explicit Paraphrases(const std::filesystem::path& path);

    Found find(std::span<const std::string_view> words) const;
    /// Calls `take(words, otherWords)` for each phrase of `from` that `to` paraphrases, in METEOR's order.
    template <typename Take>
    void forEachPair(const Found& from, const Found& to, Take take) const;

private:
    StringIndex m_phrases;
    std::vector<int> m_starts; ///< of each phrase's list in m_paraphrases
    std::vector<int> m_paraphrases;
    std::size_t m_longest = 0; ///< in words
};

template <typename Take>
void Paraphrases::forEachPair(const Found& from, const Found& to, Take take) const {
    for (const Phrase& phrase : from.inOrder) {
        for (int i = m_starts[phrase.number]; i < m_starts[phrase.number + 1]; ++i) {
            const int number = m_paraphrases[i];
            if (!to.filter[number % to.filter.size()])
                continue;
            for (const Phrase& other : std::ranges::equal_range(to.byNumber, number, {}, &Phrase::number))
                take(phrase.words, other.words);
        }
    }
}

} // namespace amrlens::metrics
