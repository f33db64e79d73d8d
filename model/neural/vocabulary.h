#pragma once

#include "model/amr/linearisation.h"
#include "model/text/bpe.h"

#include <memory>
#include <span>

namespace amrlens::neural {

/// A graph as the encoder reads it: <s>, the linearisation, </s>.
struct GraphInput {
    text::TokenIds ids;
    std::vector<int> nodeOfToken;  ///< amr::none for brackets, roles, <s> and </s>
    std::vector<bool> spellsLabel; ///< whether the token is part of a concept or constant, and no pointer
    std::vector<int> pointerToken; ///< for each node, the pointer before its concept; amr::none for constants
};

/// The backbone's subwords, expanded with tokens for pointers, roles and frames (the paper's section 3.1).
class Vocabulary {
public:
    Vocabulary(std::shared_ptr<const text::Bpe> bpe, std::vector<std::string> added);

    /// The tokens worth adding for a corpus: pointers, parts of AMR notation, and what occurs `minCount` times.
    /// A frame whose word takes several subwords must occur `minCountSplit` times: until then its subwords, which
    /// the decoder can copy, serve better than an embedding seen a few times.
    static std::vector<std::string> choose(std::span<const amr::Graph* const> graphs, const text::Bpe& bpe,
                                           int minCount, int minCountSplit);

    GraphInput encode(const amr::Graph& graph) const;
    /// For each added token, the subwords whose mean is its first embedding.
    std::vector<text::TokenIds> seeds() const;
    /// A token of an input, as text.
    std::string spelling(int id) const;
    const text::Bpe& bpe() const { return *m_bpe; }

private:
    text::TokenIds encode(const amr::Symbol& symbol) const;
    bool appendAdded(std::string_view token, text::TokenIds& ids) const;

    std::shared_ptr<const text::Bpe> m_bpe;
    std::vector<std::string> m_added;
    std::unordered_map<std::string, int> m_ids;
};

/// A sentence's subwords as the decoder writes them: </s> <s> subwords </s>.
text::TokenIds framedOutput(const text::TokenIds& subwords);
/// The same as an encoder reads them: <s> subwords </s>.
text::TokenIds framedInput(const text::TokenIds& subwords);

} // namespace amrlens::neural
