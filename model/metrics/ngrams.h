#pragma once

#include "model/metrics/string_index.h"

#include <algorithm>
#include <cstdint>
#include <span>

namespace amrlens::metrics {

/// The n-grams of a reference, of orders 1 to `orders`, for counting a hypothesis' matches in linear time.
class Ngrams {
public:
    Ngrams(std::u32string_view symbols, int orders);

    /// Adds to `matches[order - 1]` the n-grams shared with the reference, none more often than it has them.
    void match(std::u32string_view symbols, std::span<std::int32_t> matches) const;
    std::size_t length() const { return m_length; }

private:
    std::size_t slotOf(std::uint64_t key) const;

    std::size_t m_length;
    int m_orders;
    /// A trie in a hash table: a key joins the slot of an n-gram's prefix with its last symbol.
    std::vector<std::uint64_t> m_keys;
    std::vector<int> m_counts;
};

/// Ngrams whose symbols are words.
class WordNgrams {
public:
    WordNgrams(std::span<const std::string_view> words, int orders);

    void match(std::span<const std::string_view> words, std::span<std::int32_t> matches) const;
    std::size_t length() const { return m_ngrams.length(); }

private:
    StringIndex m_words;
    Ngrams m_ngrams;
};

/// How many n-grams of an order a sequence has.
inline int ngramCount(std::size_t length, int order) {
    return std::max(static_cast<int>(length) - order + 1, 0);
}

} // namespace amrlens::metrics
