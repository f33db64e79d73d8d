#include "model/text/bpe.h"

#include "model/text/files.h"
#include "model/text/unicode.h"

#include <nlohmann/json.hpp>
#include <unicode/uchar.h>

#include <algorithm>
#include <queue>
#include <stdexcept>

namespace amrlens::text {
namespace {

enum class CharacterClass : std::uint8_t { Letter, Number, Space, Other };

CharacterClass classAt(std::string_view text, int& offset) {
    const auto codePoint = static_cast<UChar32>(nextCodePoint(text, offset));
    if ((U_GET_GC_MASK(codePoint) & U_GC_L_MASK) != 0)
        return CharacterClass::Letter;
    if ((U_GET_GC_MASK(codePoint) & U_GC_N_MASK) != 0)
        return CharacterClass::Number;
    return u_isUWhiteSpace(codePoint) != 0 ? CharacterClass::Space : CharacterClass::Other;
}

std::uint64_t pairKey(int left, int right) {
    return static_cast<std::uint64_t>(left) << 32U | static_cast<std::uint32_t>(right);
}

/// SPRING's descendants write these with a leading space.
bool isSpecial(std::string_view token) {
    token.remove_prefix(token.starts_with(' ') ? 1 : 0);
    return token == "<s>" || token == "</s>" || token == "<pad>" || token == "<unk>" || token == "<mask>";
}

} // namespace

char32_t byteSymbol(unsigned char byte) {
    if (byte <= ' ')
        return 256 + byte;
    if (byte >= 127 && byte <= 160)
        return 289 + byte - 127;
    return byte == 173 ? 323 : byte;
}

int Bpe::firstPieceLength(std::string_view text) {
    for (const std::string_view contraction : {"'s", "'t", "'re", "'ve", "'m", "'ll", "'d"}) {
        if (text.starts_with(contraction))
            return static_cast<int>(contraction.size());
    }
    const auto size = static_cast<int>(text.size());
    int end = 0;
    CharacterClass kind = classAt(text, end);
    if (text.front() == ' ' && end < size) {
        int next = end;
        if (const CharacterClass following = classAt(text, next); following != CharacterClass::Space) {
            kind = following;
            end = next;
        }
    }
    int lastStart = 0;
    for (int next = end; end < size && classAt(text, next) == kind; end = next)
        lastStart = end;
    return kind == CharacterClass::Space && end < size && lastStart > 0 ? lastStart : end;
}

Bpe::Bpe(const std::filesystem::path& folder) {
    const auto idOf =
        nlohmann::json::parse(readBytes(folder / "vocab.json")).get<std::unordered_map<std::string, int>>();
    const auto find = [&](const std::string& token) {
        const auto found = idOf.find(token);
        if (found == idOf.end())
            throw std::runtime_error((folder / "vocab.json").string() + ": the vocabulary lacks \"" + token + '"');
        return found->second;
    };

    std::unordered_map<char32_t, char> byteOf;
    for (int byte = 0; byte < 256; ++byte) {
        std::string symbol;
        appendCodePoint(symbol, byteSymbol(byte));
        m_byteIds.at(byte) = find(symbol);
        byteOf[byteSymbol(byte)] = static_cast<char>(byte);
    }
    std::vector<std::string> spellings(idOf.size());
    std::size_t own = spellings.size();
    for (const auto& [token, id] : idOf) {
        if (id < 0 || id >= std::ssize(spellings))
            throw std::runtime_error((folder / "vocab.json").string() + ": the ids have gaps");
        for (int offset = 0; offset < std::ssize(token);)
            spellings[id] += byteOf[nextCodePoint(token, offset)];
        if (token.ends_with("<mask>"))
            own = id + 1;
        if (isSpecial(spellings[id]))
            spellings[id].clear();
    }
    m_additions.assign(spellings.begin() + static_cast<std::ptrdiff_t>(own), spellings.end());
    spellings.resize(own);
    setSpellings(std::move(spellings));

    const std::string merges = readTextFile(folder / "merges.txt");
    for (const std::string_view line : split(merges, '\n')) {
        const std::size_t space = line.find(' ');
        if (line.starts_with("#version") || space == std::string_view::npos)
            continue;
        const std::string left(line.substr(0, space));
        const std::string right(line.substr(space + 1));
        m_merges.emplace(pairKey(find(left), find(right)),
                         Merge{.rank = static_cast<int>(m_merges.size()), .result = find(left + right)});
    }
}

void Bpe::encodePiece(std::string_view piece, TokenIds& ids) const {
    // A linked list of symbols and a heap of possible merges keep a very long word from costing quadratic time.
    struct Symbol {
        int id;
        int previous;
        int next;
    };
    const auto size = static_cast<int>(piece.size());
    std::vector<Symbol> symbols;
    symbols.reserve(size);
    for (int i = 0; i < size; ++i)
        symbols.push_back({m_byteIds.at(static_cast<unsigned char>(piece[i])), i - 1, i + 1});

    const auto mergeAt = [&](int left) -> const Merge* {
        if (left < 0 || symbols[left].id < 0 || symbols[left].next >= size)
            return nullptr;
        const auto found = m_merges.find(pairKey(symbols[left].id, symbols[symbols[left].next].id));
        return found == m_merges.end() ? nullptr : &found->second;
    };
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> candidates;
    const auto offer = [&](int left) {
        if (const Merge* merge = mergeAt(left))
            candidates.emplace(merge->rank, left);
    };
    for (int i = 0; i < size; ++i)
        offer(i);
    while (!candidates.empty()) {
        const auto [rank, left] = candidates.top();
        candidates.pop();
        const Merge* merge = mergeAt(left);
        if (!merge || merge->rank != rank)
            continue;
        Symbol& right = symbols[symbols[left].next];
        symbols[left].id = merge->result;
        symbols[left].next = right.next;
        right.id = -1;
        if (right.next < size)
            symbols[right.next].previous = left;
        offer(symbols[left].previous);
        offer(left);
    }
    for (int i = 0; i < size; i = symbols[i].next)
        ids.push_back(symbols[i].id);
}

Subwords Bpe::encode(std::string_view text) const {
    Subwords result{.text = std::string(text), .ids = {}, .spans = {}};
    while (!text.empty()) {
        const int length = firstPieceLength(text);
        encodePiece(text.substr(0, length), result.ids);
        text.remove_prefix(length);
    }
    std::size_t offset = 0;
    for (const int id : result.ids) {
        result.spans.push_back(Span::between(offset, offset + bytes(id).size()));
        offset += bytes(id).size();
    }
    return result;
}

} // namespace amrlens::text
