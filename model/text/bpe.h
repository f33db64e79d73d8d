#pragma once

#include "model/text/span.h"

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <unordered_map>
#include <vector>

namespace amrlens::text {

using TokenIds = std::vector<int>;

/// Text with its subwords: `spans[i]` is the part of `text` that `ids[i]` spells.
struct Subwords {
    std::string text;
    TokenIds ids;
    std::vector<Span> spans;
};

/// The byte-level BPE of GPT-2, RoBERTa and BART. Immutable, so any thread may use it.
/// Text that looks like a special token, such as "<s>", is encoded as ordinary text.
class Bpe {
public:
    static constexpr int begin = 0; ///< <s>
    static constexpr int end = 2;   ///< </s>

    /// Reads vocab.json and merges.txt from `folder`.
    explicit Bpe(const std::filesystem::path& folder);

    Subwords encode(std::string_view text) const;
    /// Special tokens are left out, and the text is trimmed and kept to one line.
    Subwords decode(const TokenIds& ids) const;
    /// One subword as text, its leading space included; empty for a special token.
    std::string spelling(int id) const;
    int size() const { return static_cast<int>(m_spellings.size()); }

private:
    struct Merge {
        int rank = 0;
        int result = 0;
    };

    void encodePiece(std::string_view piece, TokenIds& ids) const;

    std::vector<std::string> m_spellings; ///< raw bytes of each id; empty for special tokens
    std::array<int, 256> m_byteIds{};
    std::unordered_map<std::uint64_t, Merge> m_merges;
};

/// The printable character that stands for `byte` in vocab.json and merges.txt.
char32_t byteSymbol(unsigned char byte);

} // namespace amrlens::text
