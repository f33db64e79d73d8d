#pragma once

#include "model/neural/vocabulary.h"

namespace amrlens::neural {

/// The backbone's subwords, expanded with tokens for pointers, roles and frames (the paper's section 3.1).
class PointerVocabulary : public Vocabulary {
public:
    PointerVocabulary(const std::shared_ptr<const text::Bpe>& bpe, std::vector<std::string> tokens, int firstAdded)
        : Vocabulary(bpe, {}, tokens, firstAdded), m_tokens(std::move(tokens)) {}

    /// The tokens worth adding for a corpus: pointers, parts of AMR notation, and what occurs `minCount` times.
    /// A frame whose word takes several subwords must occur `minCountSplit` times: until then its subwords, which
    /// the decoder can copy, serve better than an embedding seen a few times.
    static std::vector<std::string> choose(std::span<const amr::Graph* const> graphs, const text::Tokeniser& bpe,
                                           int minCount, int minCountSplit);

    GraphInput encode(const amr::Graph& graph) const override;
    std::vector<text::TokenIds> seeds() const override;
    void shiftPointers(text::TokenIds& input, int by) const override;

private:
    text::TokenIds encodeSymbol(const amr::Symbol& symbol) const;
    bool appendAdded(std::string_view token, text::TokenIds& ids) const;

    std::vector<std::string> m_tokens;
};

/// SPRING's, and AMRBART's two.
std::vector<std::string> springTokens(hub::Linearisation linearisation);
std::unique_ptr<const Vocabulary> springVocabulary(hub::Linearisation linearisation,
                                                   const std::shared_ptr<const text::Bpe>& bpe,
                                                   Vocabulary::Habits habits, std::vector<std::string> added);

/// Those that write the graph as text and tokenise that: plain PENMAN, and UKP's.
std::vector<std::string> ukpTokens();
std::unique_ptr<const Vocabulary> textVocabulary(hub::Linearisation linearisation, Family family,
                                                 std::shared_ptr<const text::Tokeniser> tokeniser,
                                                 Vocabulary::Habits habits, std::vector<std::string> added,
                                                 int firstAdded);

} // namespace amrlens::neural
