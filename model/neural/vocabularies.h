#pragma once

#include "model/neural/vocabulary.h"

namespace amrlens::neural {

/// One that writes sentences in a pretrained model's subwords.
class SubwordVocabulary : public Vocabulary {
public:
    /// How the model was taught to write.
    struct Habits {
        Frame frame;
        bool leadingSpace = false; ///< a sentence's first word has a space before it, like the rest
        bool closesGaps = false;   ///< see text::Tokeniser::decode()
        bool writesAdded = false;  ///< otherwise the added tokens are left out of a sentence
    };

    /// `added` spells the tokens from `firstAdded` on.
    SubwordVocabulary(std::shared_ptr<const text::Tokeniser> tokeniser, Habits habits, std::vector<std::string> added,
                      int firstAdded);

    text::Subwords encodeSentence(std::string_view sentence, const GraphInput& input) const override;
    text::Subwords decode(const text::TokenIds& output, const GraphInput& input) const override;
    std::string spelling(int id, const GraphInput& input) const override;
    int tokensIn(const std::string& word) const override {
        return static_cast<int>(m_tokeniser->encode(' ' + word).ids.size());
    }

protected:
    const text::Tokeniser& tokeniser() const { return *m_tokeniser; }
    /// The id of an added token, or amr::none.
    int added(std::string_view token) const;

private:
    std::shared_ptr<const text::Tokeniser> m_tokeniser;
    Habits m_habits;
    std::vector<std::string> m_added;
    int m_firstAdded;
    std::unordered_map<std::string, int> m_ids;
};

/// The backbone's subwords, expanded with tokens for pointers, roles and frames (the paper's section 3.1).
class PointerVocabulary : public SubwordVocabulary {
public:
    PointerVocabulary(const std::shared_ptr<const text::Bpe>& bpe, std::vector<std::string> tokens, int firstAdded)
        : SubwordVocabulary(bpe, {}, tokens, firstAdded), m_tokens(std::move(tokens)) {}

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
                                                   SubwordVocabulary::Habits habits, std::vector<std::string> added);

/// Those that write the graph as text and tokenise that: plain PENMAN, and UKP's.
std::vector<std::string> ukpTokens();
std::unique_ptr<const Vocabulary> textVocabulary(hub::Linearisation linearisation, Family family,
                                                 std::shared_ptr<const text::Tokeniser> tokeniser,
                                                 SubwordVocabulary::Habits habits, std::vector<std::string> added,
                                                 int firstAdded);

} // namespace amrlens::neural
