#pragma once

#include <cstddef>
#include <string_view>

namespace amrlens::text {

/// A half-open range. Ranges of text count UTF-8 bytes unless their owner says otherwise.
struct Span {
    int begin = 0;
    int end = 0;

    static Span between(std::size_t begin, std::size_t end) { return {static_cast<int>(begin), static_cast<int>(end)}; }

    int size() const { return end - begin; }
    bool empty() const { return end <= begin; }
    bool contains(int position) const { return begin <= position && position < end; }
    bool overlaps(Span other) const { return begin < other.end && other.begin < end; }
    std::string_view of(std::string_view text) const { return text.substr(begin, size()); }
    auto operator<=>(const Span&) const = default;
};

} // namespace amrlens::text
