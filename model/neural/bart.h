#pragma once

#include "model/neural/layers.h"
#include "model/text/bpe.h"

#include <span>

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

/// Keys and values of attention, each 1 (or beams) by heads by tokens by head width.
struct KeysAndValues {
    at::Tensor keys;
    at::Tensor values;
};

/// What a decoder reads of one input sequence.
struct Source {
    at::Tensor states;
    std::vector<KeysAndValues> layers;
};

/// The self-attention keys and values of the tokens decoded so far.
struct DecoderCache {
    std::vector<at::Tensor> layers; ///< at least steps() by beams by twice the width
    at::Tensor parents;             ///< the cached beam that each beam of the next step continues
    at::Tensor lineage;             ///< steps by beams: the beam that wrote each cached row; on the CPU
    std::int64_t settled = 0;       ///< the first steps, in which every beam has its parent's rows already

    std::int64_t steps() const { return lineage.defined() ? lineage.size(0) : 0; }
    void addStep(std::int64_t beams);
};

/// BART's learned positions, and the layer norm after them.
class PositionEmbedding {
public:
    PositionEmbedding(Weights& weights, const std::string& prefix);

    /// Each sequence counts from 0.
    at::Tensor operator()(const Packed& tokens) const;
    /// Every row is at `position`.
    at::Tensor operator()(const at::Tensor& tokens, std::int64_t position) const;

private:
    at::Tensor m_table;
    LayerNorm m_norm;
};

class SelfAttention {
public:
    SelfAttention(Weights& weights, const std::string& prefix);

    at::Tensor operator()(const at::Tensor& x, at::IntArrayRef lengths, bool causal) const;
    /// The last step's token for each beam, whose rows in the cache's `layer` become its parent's and this token's.
    at::Tensor step(const at::Tensor& x, DecoderCache& cache, std::size_t layer) const;

private:
    std::int64_t m_heads;
    Linear m_projection;
    Linear m_output;
    LayerNorm m_norm;
};

class CrossAttention {
public:
    CrossAttention(Weights& weights, const std::string& prefix);

    std::vector<KeysAndValues> read(const Packed& encoded) const;
    /// `lengths[i]` rows of x attend to `sources[i]`. When `attention` is given, it receives each sequence's
    /// probabilities, heads by rows by source tokens.
    at::Tensor operator()(const at::Tensor& x, at::IntArrayRef lengths, std::span<const Source> sources,
                          std::size_t layer, std::vector<at::Tensor>* attention) const;

private:
    std::int64_t m_heads;
    Linear m_query;
    Linear m_keyValue;
    Linear m_output;
    LayerNorm m_norm;
};

class FeedForward {
public:
    FeedForward(Weights& weights, const std::string& prefix);
    at::Tensor operator()(const at::Tensor& x) const { return m_norm(x + m_second(at::gelu(m_first(x)))); }

private:
    Linear m_first;
    Linear m_second;
    LayerNorm m_norm;
};

class Encoder {
public:
    explicit Encoder(Weights& weights);
    Packed operator()(const Packed& tokens, const std::stop_token& stop = {}) const;

private:
    struct Layer {
        SelfAttention attention;
        FeedForward feedForward;
    };

    PositionEmbedding m_positions;
    std::vector<Layer> m_layers;
};

/// Decoder states, and each sequence's attention over its input.
struct Decoded {
    Packed hidden;
    std::vector<at::Tensor> attention;
};

class Decoder {
public:
    explicit Decoder(Weights& weights);

    std::vector<Source> read(const Packed& encoded) const;
    /// Without a cache, `tokens` are whole sequences. With one, they are each source's beams at the next step.
    /// The attention is the last layer's, heads by rows by source tokens; `allLayers` receives every layer's.
    Decoded operator()(const Packed& tokens, std::span<const Source> sources, DecoderCache* cache,
                       std::vector<at::Tensor>* allLayers) const;

private:
    struct Layer {
        SelfAttention attention;
        CrossAttention crossAttention;
        FeedForward feedForward;
    };

    PositionEmbedding m_positions;
    std::vector<Layer> m_layers;
};

} // namespace amrlens::neural
