#pragma once

#include "model/text/tokeniser.h"

#include <array>
#include <cstdint>
#include <unordered_map>

namespace amrlens::text {

/// The byte-level BPE of GPT-2, RoBERTa and BART.
class Bpe : public Tokeniser {
public:
    static constexpr int begin = 0;   ///< <s>
    static constexpr int end = 2;     ///< </s>
    static constexpr int unknown = 3; ///< <unk>

    /// Reads vocab.json and merges.txt from `folder`.
    explicit Bpe(const std::filesystem::path& folder);

    Subwords encode(std::string_view text) const override;
    /// The entries of vocab.json after <mask>, which is BART's last: someone's additions. They are not in size().
    const std::vector<std::string>& additions() const { return m_additions; }

    /// The length of the first piece under GPT-2's splitting: a contraction, a run of one class with an optional
    /// space before it, or white space less the last character when that one starts the next piece.
    static int firstPieceLength(std::string_view text);
    /// Appends the subwords of one piece.
    void encodePiece(std::string_view piece, TokenIds& ids) const;

private:
    struct Merge {
        int rank = 0;
        int result = 0;
    };

    std::vector<std::string> m_additions;
    std::array<int, 256> m_byteIds{};
    std::unordered_map<std::uint64_t, Merge> m_merges;
};

/// The printable character that stands for `byte` in vocab.json and merges.txt.
char32_t byteSymbol(unsigned char byte);

} // namespace amrlens::text
