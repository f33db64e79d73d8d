#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace amrlens::metrics {

/// Numbers distinct strings from 0, without an allocation for each.
class StringIndex {
public:
    static constexpr int missing = -1;

    explicit StringIndex(std::size_t expected = 0);
    /// Of the words in a list that spaces separate.
    static StringIndex ofWords(std::string_view list);

    /// The number of `string`, which is the next free one when it is new.
    int add(std::string_view string);
    int find(std::string_view string) const { return m_slots[slotOf(string, hashOf(string))].number; }
    bool contains(std::string_view string) const { return find(string) != missing; }
    int size() const { return static_cast<int>(m_starts.size()) - 1; }

private:
    struct Slot {
        std::uint32_t hash = 0;
        int number = missing;
    };

    static std::uint32_t hashOf(std::string_view string) { return std::hash<std::string_view>()(string); }
    std::size_t slotOf(std::string_view string, std::uint32_t hash) const;
    void grow();

    std::string m_bytes;
    std::vector<std::size_t> m_starts;
    std::vector<Slot> m_slots; ///< a power of two, at most half full
};

} // namespace amrlens::metrics
