#pragma once

#include "model/text/span.h"

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace amrlens::text {

using TokenIds = std::vector<int>;

/// Text with its subwords: `spans[i]` is the part of `text` that `ids[i]` spells.
struct Subwords {
    std::string text;
    TokenIds ids;
    std::vector<Span> spans;
};

/// Cuts text into a pretrained model's subwords. Immutable, so any thread may use it.
/// Text that looks like a special token, such as "<s>", is encoded as ordinary text.
class Tokeniser {
public:
    Tokeniser() = default;
    Tokeniser(const Tokeniser&) = delete;
    Tokeniser& operator=(const Tokeniser&) = delete;
    virtual ~Tokeniser() = default;

    virtual Subwords encode(std::string_view text) const = 0;
    /// Special tokens are left out, and the text is trimmed and kept to one line. `added` spells the ids that follow
    /// the tokeniser's own. With `closesGaps`, spaces before punctuation and contractions go, as in transformers.
    Subwords decode(const TokenIds& ids, std::span<const std::string> added = {}, bool closesGaps = false) const;
    /// One subword, its leading space included; empty for a special token. It need not be whole UTF-8.
    std::string_view bytes(int id, std::span<const std::string> added = {}) const;
    int size() const { return static_cast<int>(m_spellings.size()); }

protected:
    void setSpellings(std::vector<std::string> spellings) { m_spellings = std::move(spellings); }

private:
    std::vector<std::string> m_spellings;
};

/// T5's tokeniser, from spiece.model in `folder`. Throws std::runtime_error.
std::shared_ptr<const Tokeniser> readSentencePiece(const std::filesystem::path& folder);

} // namespace amrlens::text
