#pragma once

#include "model/neural/network.h"

#include <optional>

namespace amrlens::neural {

class FeedForward {
public:
    FeedForward(Weights& weights, const std::string& prefix);
    at::Tensor operator()(const at::Tensor& x) const {
        return m_second(m_isGelu ? at::gelu(m_first(x)) : at::relu(m_first(x)));
    }

private:
    bool m_isGelu;
    Linear m_first;
    Linear m_second;
};

/// A part of a layer with its residual connection and norm: BART normalises the sum, and T5 the part's input.
template <typename Part>
class Residual {
public:
    Residual(Weights& weights, const std::string& prefix, const std::string& norm)
        : m_part(weights, prefix), m_norm(weights, norm), m_normsFirst(weights.isT5()) {}

    /// `apply(part, input)` computes the part.
    template <typename Apply>
    at::Tensor operator()(const at::Tensor& x, const Dropout& drop, Apply apply) const {
        const at::Tensor sum = x + drop(apply(m_part, m_normsFirst ? m_norm(x) : x));
        return m_normsFirst ? sum : m_norm(sum);
    }
    const Part& part() const { return m_part; }

private:
    Part m_part;
    LayerNorm m_norm;
    bool m_normsFirst;
};

/// What lies before and after a stack's layers: BART's positions and their norm, or T5's bias and last norm.
class StackEnds {
public:
    StackEnds(Weights& weights, const std::string& stack);

    /// `position` is that of every row, where a decoder takes one step.
    at::Tensor enter(const Packed& tokens, std::optional<std::int64_t> position, Pass& pass, const Dropout& drop) const;
    at::Tensor leave(const at::Tensor& x, const Dropout& drop) const { return m_positions ? x : drop(m_norm(x)); }

private:
    std::optional<PositionEmbedding> m_positions;
    RelativeBias m_bias;
    LayerNorm m_norm;
};

/// BART's or T5's.
class Encoder {
public:
    explicit Encoder(Weights& weights);
    Packed operator()(const Packed& tokens, const std::stop_token& stop = {}, const Dropout& drop = {}) const;

private:
    struct Layer {
        Residual<SelfAttention> attention;
        Residual<FeedForward> feedForward;
    };

    StackEnds m_ends;
    std::vector<Layer> m_layers;
};

class Decoder {
public:
    /// `hasCrossBias`: T5 as transformers 3 ran it, with a relative bias in cross-attention too.
    Decoder(Weights& weights, bool hasCrossBias);

    std::vector<Source> read(const Packed& encoded) const;
    /// Without a cache, `tokens` are whole sequences. With one, they are each source's beams at the next step.
    /// The attention is the last layer's, heads by rows by source tokens; `allLayers` receives every layer's.
    Decoded operator()(const Packed& tokens, std::span<const Source> sources, DecoderCache* cache,
                       std::vector<at::Tensor>* allLayers, const Dropout& drop) const;

private:
    struct Layer {
        Residual<SelfAttention> attention;
        Residual<CrossAttention> crossAttention;
        Residual<FeedForward> feedForward;
    };

    StackEnds m_ends;
    RelativeBias m_crossBias;
    double m_outputScale;
    std::vector<Layer> m_layers;
};

} // namespace amrlens::neural
