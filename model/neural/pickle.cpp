#include "model/neural/pickle.h"

#include <format>
#include <unordered_map>

namespace amrlens::neural {
namespace {

using Value = Pickle::Value;
using Kind = Value::Kind;

/// BART-large with its optimiser takes about 30,000 operations.
constexpr int maxOperations = 3'000'000;
constexpr std::size_t maxBytes = 64U << 20U;

/// Python's pickletools names them.
enum class Code : std::uint8_t {
    Mark = '(',
    EmptyTuple = ')',
    Stop = '.',
    Pop = '0',
    PopMark = '1',
    Bytes = 'B',
    ShortBytes = 'C',
    Float = 'G',
    Int = 'J',
    Int1 = 'K',
    Int2 = 'M',
    None = 'N',
    PersistentId = 'Q',
    Reduce = 'R',
    String = 'T',
    ShortString = 'U',
    Unicode = 'X',
    EmptyList = ']',
    Append = 'a',
    Build = 'b',
    Global = 'c',
    Appends = 'e',
    Get = 'h',
    LongGet = 'j',
    Put = 'q',
    LongPut = 'r',
    SetItem = 's',
    Tuple = 't',
    SetItems = 'u',
    EmptyDict = '}',
    Protocol = 0x80,
    NewObject = 0x81,
    Tuple1 = 0x85,
    Tuple2 = 0x86,
    Tuple3 = 0x87,
    True = 0x88,
    False = 0x89,
    Long1 = 0x8a,
    ShortUnicode = 0x8c,
    EmptySet = 0x8f,
    AddItems = 0x90,
    FrozenSet = 0x91,
    NewObjectEx = 0x92,
    StackGlobal = 0x93,
    Memoize = 0x94,
    Frame = 0x95,
};

std::runtime_error malformed() {
    return std::runtime_error("its pickle is malformed");
}

class Machine {
public:
    Machine(std::istream& in, std::vector<Value>& values) : m_in(in), m_values(values) {}

    int run() {
        for (int count = 0; count < maxOperations; ++count) {
            const auto code = static_cast<Code>(number(1));
            if (code == Code::Stop)
                return top();
            if (!readPlain(code) && !compose(code) && !keepBooks(code))
                throw std::runtime_error(
                    std::format("its pickle has the unknown operation {:#x}", static_cast<unsigned>(code)));
        }
        throw std::runtime_error("its pickle is too long for a checkpoint");
    }

private:
    bool readPlain(Code code) {
        switch (code) {
        case Code::Int:
            return push({Kind::Integer, static_cast<std::int32_t>(number(4))});
        case Code::Int1:
        case Code::Int2:
            return push({Kind::Integer, number(code == Code::Int1 ? 1 : 2)});
        case Code::Long1:
            return push({Kind::Integer, number(number(1))});
        case Code::Unicode:
        case Code::String:
        case Code::Bytes:
            return push({Kind::Text, 0, bytes(number(4))});
        case Code::ShortUnicode:
        case Code::ShortString:
        case Code::ShortBytes:
            return push({Kind::Text, 0, bytes(number(1))});
        case Code::Global: {
            const std::string module = line();
            return push({Kind::Name, 0, module + ' ' + line()});
        }
        case Code::Float:
            bytes(sizeof(double));
            [[fallthrough]];
        case Code::None:
        case Code::True:
        case Code::False:
        case Code::EmptyDict:
            return push({});
        default:
            return false;
        }
    }

    bool compose(Code code) {
        const auto make = [this](Kind kind, std::vector<int> items) { return push({kind, 0, {}, std::move(items)}); };
        switch (code) {
        case Code::EmptyTuple:
        case Code::EmptyList:
        case Code::EmptySet:
            return make(Kind::Sequence, {});
        case Code::Tuple1:
        case Code::Tuple2:
        case Code::Tuple3:
            return make(Kind::Sequence,
                        take(static_cast<std::size_t>(code) - static_cast<std::size_t>(Code::Tuple1) + 1));
        case Code::Tuple:
        case Code::FrozenSet:
            return make(Kind::Sequence, takeMarked());
        case Code::Reduce:
        case Code::NewObject:
        case Code::NewObjectEx:
            return make(Kind::Call, take(code == Code::NewObjectEx ? 3 : 2));
        case Code::PersistentId:
            return make(Kind::Persistent, take(1));
        case Code::StackGlobal: {
            const std::vector<int> parts = take(2);
            std::string name = m_values[parts[0]].text + ' ' + m_values[parts[1]].text;
            spend(name.size());
            return push({Kind::Name, 0, std::move(name)});
        }
        case Code::Append:
        case Code::Appends:
        case Code::AddItems:
            for (const int item : code == Code::Append ? take(1) : takeMarked())
                m_values[top()].items.push_back(item);
            return true;
        case Code::SetItem:
        case Code::SetItems: {
            const std::vector<int> items = code == Code::SetItem ? take(2) : takeMarked();
            for (std::size_t i = 0; i + 1 < items.size(); i += 2)
                m_values[top()].entries.emplace_back(items[i], items[i + 1]);
            return true;
        }
        default:
            return false;
        }
    }

    bool keepBooks(Code code) {
        switch (code) {
        case Code::Protocol:
        case Code::Frame:
            bytes(code == Code::Frame ? sizeof(std::uint64_t) : 1);
            return true;
        case Code::Mark:
            m_marks.push_back(m_stack.size());
            return true;
        case Code::Pop:
        case Code::Build:
            take(1);
            return true;
        case Code::PopMark:
            takeMarked();
            return true;
        case Code::Put:
        case Code::LongPut:
        case Code::Memoize: {
            const std::int64_t key = code == Code::Memoize ? std::ssize(m_memo) : number(code == Code::Put ? 1 : 4);
            m_memo[key] = top();
            return true;
        }
        case Code::Get:
        case Code::LongGet: {
            const auto found = m_memo.find(number(code == Code::Get ? 1 : 4));
            if (found == m_memo.end())
                throw malformed();
            m_stack.push_back(found->second);
            return true;
        }
        default:
            return false;
        }
    }

    void spend(std::size_t count) {
        m_spent += count;
        if (m_spent > maxBytes)
            throw std::runtime_error("its pickle is too long for a checkpoint");
    }

    std::string bytes(std::size_t count) {
        spend(count);
        std::string result(count, '\0');
        if (!m_in.read(result.data(), std::ssize(result)))
            throw std::runtime_error("the file is cut short");
        return result;
    }

    /// Little-endian; only the low 64 bits are kept.
    std::int64_t number(std::size_t size) {
        std::uint64_t value = 0;
        for (const std::string digits = bytes(size); size-- > 0;)
            value = value << 8U | static_cast<unsigned char>(digits[size]);
        return static_cast<std::int64_t>(value);
    }

    std::string line() {
        std::string result;
        for (std::string next = bytes(1); next != "\n"; next = bytes(1))
            result += next;
        return result;
    }

    bool push(Value value) {
        m_stack.push_back(static_cast<int>(m_values.size()));
        m_values.push_back(std::move(value));
        return true;
    }

    int top() const {
        if (m_stack.empty())
            throw malformed();
        return m_stack.back();
    }

    std::vector<int> take(std::size_t count) {
        if (count > m_stack.size())
            throw malformed();
        std::vector<int> taken(m_stack.end() - static_cast<std::ptrdiff_t>(count), m_stack.end());
        m_stack.resize(m_stack.size() - count);
        return taken;
    }

    std::vector<int> takeMarked() {
        if (m_marks.empty() || m_marks.back() > m_stack.size())
            throw malformed();
        const std::size_t count = m_stack.size() - m_marks.back();
        m_marks.pop_back();
        return take(count);
    }

    std::istream& m_in;
    std::vector<Value>& m_values;
    std::vector<int> m_stack;
    std::vector<std::size_t> m_marks;
    std::unordered_map<std::int64_t, int> m_memo;
    std::size_t m_spent = 0;
};

} // namespace

Pickle::Pickle(std::istream& in) : m_root(Machine(in, m_values).run()) {}

const Value& Pickle::item(const Value& value, std::size_t index) const {
    if (index >= value.items.size())
        throw malformed();
    return m_values[value.items[index]];
}

} // namespace amrlens::neural
