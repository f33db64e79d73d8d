#include "model/metrics/string_index.h"

#include "model/text/files.h"

#include <bit>
#include <utility>

namespace amrlens::metrics {

StringIndex::StringIndex(std::size_t expected) : m_slots(std::bit_ceil((2 * expected) + 2)) {
    m_bytes.reserve(8 * expected);
    m_starts.reserve(expected + 1);
    m_starts.push_back(0);
}

StringIndex StringIndex::ofWords(std::string_view list) {
    StringIndex index;
    for (const std::string_view word : text::split(list, ' '))
        index.add(word);
    return index;
}

int StringIndex::add(std::string_view string) {
    if (2 * m_starts.size() > m_slots.size())
        grow();
    const std::uint32_t hash = hashOf(string);
    Slot& slot = m_slots[slotOf(string, hash)];
    if (slot.number == missing) {
        slot = {hash, size()};
        m_bytes += string;
        m_starts.push_back(m_bytes.size());
    }
    return slot.number;
}

std::size_t StringIndex::slotOf(std::string_view string, std::uint32_t hash) const {
    const std::size_t mask = m_slots.size() - 1;
    for (std::size_t place = hash & mask;; place = (place + 1) & mask) {
        const Slot slot = m_slots[place];
        if (slot.number == missing)
            return place;
        if (slot.hash != hash)
            continue;
        const std::size_t start = m_starts[slot.number];
        if (std::string_view(m_bytes).substr(start, m_starts[slot.number + 1] - start) == string)
            return place;
    }
}

void StringIndex::grow() {
    const std::vector<Slot> old = std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size()));
    const std::size_t mask = m_slots.size() - 1;
    for (const Slot slot : old) {
        if (slot.number == missing)
            continue;
        std::size_t place = slot.hash & mask;
        while (m_slots[place].number != missing)
            place = (place + 1) & mask;
        m_slots[place] = slot;
    }
}

} // namespace amrlens::metrics
