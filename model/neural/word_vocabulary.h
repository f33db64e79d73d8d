#pragma once

#include "model/neural/vocabulary.h"

namespace amrlens::neural {

/// A structural model's one list of whole words, for anonymised graphs and sentences alike. A sentence spells a word
/// that the graph has as that token and an inflection, so that it can be copied; a token that the list lacks gets an
/// id past its end, for that graph alone.
class WordVocabulary : public Vocabulary {
public:
    static constexpr int unknown = 2;
    /// Of an input, and of an output.
    static constexpr int maxTokens = 2048;

    struct Pair {
        const amr::Graph* graph = nullptr;
        std::string sentence;
    };
    /// Sets the model's tokens: what the graphs have `minCount` times, and the sentences as often without the graph.
    static void choose(hub::ModelFolder& model, std::span<const Pair> pairs, int minCount);

    /// Throws std::runtime_error when the model's list is not one that choose() could have made.
    explicit WordVocabulary(const hub::ModelFolder& model);

    GraphInput encode(const amr::Graph& graph) const override;
    text::Subwords encodeSentence(std::string_view sentence, const GraphInput& input) const override;
    text::Subwords decode(const text::TokenIds& output, const GraphInput& input) const override;
    std::string spelling(int id, const GraphInput& input) const override;
    int tokensIn(const std::string& /*word*/) const override { return 2; }

private:
    /// The id of a token in lower case, or amr::none.
    int find(const std::string& token) const;
    /// Empty for a token that is never printed.
    std::string wordOf(int id, const GraphInput& input) const;

    std::vector<std::string> m_tokens;
    int m_written;
    bool m_seesReentrancies;
    std::unordered_map<std::string, int> m_ids;
};

} // namespace amrlens::neural
