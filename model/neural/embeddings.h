#pragma once

#include "model/neural/layers.h"
#include "model/text/tokeniser.h"

namespace amrlens::neural {

/// The states of several sequences, one after another with no padding.
struct Packed {
    at::Tensor states; ///< tokens by width
    std::vector<std::int64_t> lengths;

    std::vector<at::Tensor> split() const { return states.split_with_sizes(lengths); }
};

/// The backbone's token embeddings, followed by the model's added ones.
class TokenEmbedding {
public:
    /// `added[i]` are the subwords whose mean starts added token i in training; for inference only the count matters.
    TokenEmbedding(Weights& weights, const std::vector<text::TokenIds>& added);

    Packed operator()(std::span<const text::TokenIds> sequences) const;
    const at::Tensor& backboneTable() const { return m_table; }

private:
    at::Tensor m_table;
    at::Tensor m_added;
};

/// BART's learned positions.
class PositionEmbedding {
public:
    PositionEmbedding(Weights& weights, const std::string& stack);

    /// Each sequence counts from 0.
    at::Tensor operator()(const Packed& tokens) const;
    /// Every row is at `position`.
    at::Tensor operator()(const at::Tensor& tokens, std::int64_t position) const;

private:
    at::Tensor m_table;
};

/// T5's positions: what each head adds to its attention logits, by the distance from query to key.
class RelativeBias {
public:
    enum class View : std::uint8_t {
        Both,   ///< keys before and after the query are told apart
        Back,   ///< all keys after the query count as at it
        Causal, ///< they are hidden
    };

    RelativeBias() = default;
    RelativeBias(Weights& weights, const std::string& attention, View view);

    /// 1 by heads by queries by keys; undefined for a default-made one.
    at::Tensor operator()(std::int64_t firstQuery, std::int64_t queries, std::int64_t keys) const;

private:
    at::Tensor m_table;
    View m_view = View::Both;
};

} // namespace amrlens::neural
