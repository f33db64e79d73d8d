#pragma once

#include <cstdint>
#include <istream>
#include <string>
#include <vector>

namespace amrlens::neural {

/// A Python pickle, read as a description: nothing that it names is imported, built or called.
class Pickle {
public:
    /// Values refer to each other by index, so they may be shared or circular.
    struct Value {
        enum class Kind : std::uint8_t { Other, Integer, Text, Name, Sequence, Call, Persistent };

        Kind kind = Kind::Other;
        std::int64_t number = 0;
        std::string text{};       ///< a Name is "module attribute"
        std::vector<int> items{}; ///< a Call has what is called and its arguments; a Persistent has its id
        std::vector<std::pair<int, int>> entries{}; ///< the keys and values put into it
    };

    /// Reads one pickle of protocol 2 to 4, and leaves the stream after it. Throws std::runtime_error.
    explicit Pickle(std::istream& in);

    const Value& root() const { return m_values[m_root]; }
    const Value& operator[](int index) const { return m_values[index]; }
    /// Throws std::runtime_error when the value has no such item.
    const Value& item(const Value& value, std::size_t index) const;
    const std::vector<Value>& values() const { return m_values; }

private:
    std::vector<Value> m_values;
    int m_root = 0;
};

} // namespace amrlens::neural
