#pragma once

#include "model/neural/transformer.h"

#include <optional>

namespace amrlens::neural {

/// The attention layer after the decoder: the paper's equations 8 to 11, with W_c one weight for each head of C.
class CoverageLayer {
public:
    /// The name of W_c, which learns at a higher rate.
    static constexpr const char* headWeightsName = "coverage.head_weights";

    /// `spread` gives the standard deviation of H_last, so that the new norm starts by changing little.
    CoverageLayer(Weights& weights, const std::function<double()>& spread);
    /// H_norm and A_cov (rows by source tokens), from H_last and C.
    Decoded operator()(const Decoded& last, std::span<const Source> sources) const;
    /// How much each source token, as H_cov, would raise the logit of each of `embeddings`; up to a factor.
    at::Tensor support(const at::Tensor& embeddings, const Source& source) const {
        return at::linear(embeddings * m_norm.gain(), source.states);
    }

private:
    at::Tensor m_headWeights;
    LayerNorm m_norm;
};

/// The paper's equations 1 to 4, over the states of pointers.
struct ReconstructionHeads {
    PairClassifier relation;
    PairClassifier distance;
};

/// The backbone with the model's adapters, added tokens, coverage layer and heads.
class GeneratorNetwork : public Network {
public:
    GeneratorNetwork(Weights& weights, const hub::ModelFolder& model, const std::vector<text::TokenIds>& addedTokens);

    Packed encode(std::span<const text::TokenIds> inputs, const std::stop_token& stop = {},
                  const Dropout& drop = {}) const {
        return m_encoder(m_embedding(inputs), stop, drop);
    }
    std::vector<Source> read(const Packed& encoded) const { return m_decoder.read(encoded); }
    std::vector<Source> sourcesOf(std::span<const Input> inputs, const std::stop_token& stop,
                                  const Dropout& drop) const override;
    /// The attention is the coverage layer's or, in a model without one, the mean of the last layer's heads.
    Decoded decode(std::span<const text::TokenIds> tokens, std::span<const Source> sources, DecoderCache* cache,
                   std::vector<at::Tensor>* allLayers, const Dropout& drop) const override;
    at::Tensor nextLogits(const Decoded& decoded, std::span<const Source> /*sources*/) const override {
        return logits(decoded.hidden.states);
    }
    /// Attention is computed before its token is chosen, so it is spread over all that could have come next. This is
    /// its posterior once the token is known.
    /// With `onlySupported`, a source token keeps its share only if it supports the token: a model that is about to
    /// skip a node still attends to it while it writes something else.
    at::Tensor credit(const at::Tensor& attention, const at::Tensor& tokens, const Source& source,
                      bool onlySupported) const override;
    /// Over the backbone's vocabulary: added tokens are only read.
    at::Tensor logits(const at::Tensor& hidden) const { return m_output(hidden); }
    /// Those of `tokens` alone, rows by choices. Where the output layer is frozen, gradients flow only through this.
    at::Tensor logits(const at::Tensor& hidden, const at::Tensor& tokens) const;
    const std::optional<ReconstructionHeads>& heads() const { return m_heads; }
    const TokenEmbedding& embedding() const { return m_embedding; }

private:
    TokenEmbedding m_embedding;
    Encoder m_encoder;
    Decoder m_decoder;
    std::optional<CoverageLayer> m_coverage;
    at::Tensor m_logitsBias;
    Product m_output;
    std::optional<ReconstructionHeads> m_heads;
};

} // namespace amrlens::neural
