#include "model/metrics/ngrams.h"

#include <bit>

namespace amrlens::metrics {
namespace {

constexpr std::uint64_t emptyKey = 0;
constexpr std::uint32_t root = ~0U - 1;

std::uint64_t keyOf(std::uint32_t prefix, char32_t symbol) {
    return (std::uint64_t{prefix + 1} << 32U) | symbol;
}

template <typename Number>
std::u32string numbered(std::span<const std::string_view> words, Number number) {
    std::u32string symbols(words.size(), 0);
    std::ranges::transform(words, symbols.begin(), [&](auto word) { return static_cast<char32_t>(number(word)); });
    return symbols;
}

} // namespace

Ngrams::Ngrams(std::u32string_view symbols, int orders)
    : m_length(symbols.size()), m_orders(orders), m_keys(std::bit_ceil((3 * symbols.size() * orders) + 1), emptyKey),
      m_counts(m_keys.size()) {
    std::vector<std::uint32_t> prefixes(symbols.size(), root);
    for (int last = 0; last < orders; ++last) {
        for (std::size_t start = 0; start + last < symbols.size(); ++start) {
            const std::uint64_t key = keyOf(prefixes[start], symbols[start + last]);
            const std::size_t slot = slotOf(key);
            m_keys[slot] = key;
            ++m_counts[slot];
            prefixes[start] = slot;
        }
    }
}

void Ngrams::match(std::u32string_view symbols, std::span<std::int32_t> matches) const {
    std::vector<int> left = m_counts;
    std::vector<std::uint32_t> prefixes(symbols.size(), root);
    for (int last = 0; last < m_orders; ++last) {
        int found = 0;
        for (std::size_t start = 0; start + last < symbols.size(); ++start) {
            // An unknown n-gram lands on an empty slot, which has no count and is the prefix of nothing.
            const std::size_t slot = slotOf(keyOf(prefixes[start], symbols[start + last]));
            found += static_cast<int>(left[slot]-- > 0);
            prefixes[start] = slot;
        }
        matches[last] += found;
    }
}

std::size_t Ngrams::slotOf(std::uint64_t key) const {
    const std::size_t mask = m_keys.size() - 1;
    const std::uint64_t spread = key * 0x9E3779B97F4A7C15U;
    std::size_t slot = ((spread >> 32U) ^ (spread >> 48U)) & mask;
    while (m_keys[slot] != key && m_keys[slot] != emptyKey)
        slot = (slot + 1) & mask;
    return slot;
}

WordNgrams::WordNgrams(std::span<const std::string_view> words, int orders)
    : m_words(words.size()), m_ngrams(numbered(words, [this](auto word) { return m_words.add(word); }), orders) {}

void WordNgrams::match(std::span<const std::string_view> words, std::span<std::int32_t> matches) const {
    m_ngrams.match(numbered(words, [this](auto word) { return m_words.find(word); }), matches);
}

} // namespace amrlens::metrics
