#include "model/neural/transformer.h"

namespace amrlens::neural {
namespace {

/// Where transformers keeps the parts of one layer.
class LayerNames {
public:
    LayerNames(Weights& weights, const std::string& stack, int layer)
        : m_weights(weights), m_isDecoder(stack == "decoder"),
          m_prefix(c10::str(stack, weights.isT5() ? ".block." : ".layers.", layer, '.')) {}

    Residual<SelfAttention> selfAttention() const {
        return part<SelfAttention>("self_attn.", "self_attn_layer_norm", 0, "SelfAttention.");
    }
    Residual<CrossAttention> crossAttention() const {
        return part<CrossAttention>("encoder_attn.", "encoder_attn_layer_norm", 1, "EncDecAttention.");
    }
    Residual<FeedForward> feedForward() const {
        return part<FeedForward>("", "final_layer_norm", m_isDecoder ? 2 : 1, "DenseReluDense.");
    }

private:
    template <typename Part>
    Residual<Part> part(const char* bart, const char* bartNorm, int t5Index, const char* t5) const {
        if (!m_weights.isT5())
            return {m_weights, m_prefix + bart, m_prefix + bartNorm};
        const std::string prefix = c10::str(m_prefix, "layer.", t5Index, '.');
        return {m_weights, prefix + t5, prefix + "layer_norm"};
    }

    Weights& m_weights;
    bool m_isDecoder;
    std::string m_prefix;
};

at::Tensor feed(const FeedForward& part, const at::Tensor& x) {
    return part(x);
}

} // namespace

FeedForward::FeedForward(Weights& weights, const std::string& prefix)
    : m_isGelu(!weights.isT5()), m_first(weights, prefix, weights.isT5() ? "wi" : "fc1",
                                         weights.config().feedForwardWidth, weights.config().width),
      m_second(weights, prefix, weights.isT5() ? "wo" : "fc2", weights.config().width,
               weights.config().feedForwardWidth) {}

StackEnds::StackEnds(Weights& weights, const std::string& stack)
    : m_norm(weights, stack + (weights.isT5() ? ".final_layer_norm" : ".layernorm_embedding")) {
    if (weights.isT5())
        m_bias = RelativeBias(weights, stack + ".block.0.layer.0.SelfAttention.",
                              stack == "decoder" ? RelativeBias::View::Causal : RelativeBias::View::Both);
    else
        m_positions.emplace(weights, stack);
}

at::Tensor StackEnds::enter(const Packed& tokens, std::optional<std::int64_t> position, Pass& pass,
                            const Dropout& drop) const {
    if (m_positions)
        return drop(m_norm(position ? (*m_positions)(tokens.states, *position) : (*m_positions)(tokens)));
    const std::int64_t longest = std::ranges::max(tokens.lengths);
    pass.selfBias = position ? m_bias(*position, 1, *position + 1) : m_bias(0, longest, longest);
    return drop(tokens.states);
}

Encoder::Encoder(Weights& weights) : m_ends(weights, "encoder") {
    for (int i = 0; i < weights.config().encoderLayers; ++i) {
        const LayerNames names(weights, "encoder", i);
        m_layers.push_back({names.selfAttention(), names.feedForward()});
    }
}

Packed Encoder::operator()(const Packed& tokens, const std::stop_token& stop, const Dropout& drop) const {
    Pass pass{tokens.lengths};
    at::Tensor x = m_ends.enter(tokens, {}, pass, drop);
    for (const Layer& layer : m_layers) {
        hub::throwIfCancelled(stop);
        x = layer.attention(x, drop,
                            [&](const SelfAttention& part, const at::Tensor& in) { return part(in, pass, false); });
        x = layer.feedForward(x, drop, feed);
    }
    return {m_ends.leave(x, drop), tokens.lengths};
}

Decoder::Decoder(Weights& weights, bool hasCrossBias)
    : m_ends(weights, "decoder"),
      m_outputScale(weights.isT5() ? 1 / std::sqrt(static_cast<double>(weights.config().width)) : 1) {
    if (hasCrossBias)
        m_crossBias = RelativeBias(weights, "decoder.block.0.layer.1.EncDecAttention.", RelativeBias::View::Back);
    for (int i = 0; i < weights.config().decoderLayers; ++i) {
        const LayerNames names(weights, "decoder", i);
        m_layers.push_back({names.selfAttention(), names.crossAttention(), names.feedForward()});
    }
}

std::vector<Source> Decoder::read(const Packed& encoded) const {
    std::vector<Source> sources;
    for (const at::Tensor& states : encoded.split())
        sources.push_back({states, {}});
    for (const Layer& layer : m_layers) {
        const std::vector<KeysAndValues> read = layer.crossAttention.part().read(encoded);
        for (std::size_t i = 0; i < sources.size(); ++i)
            sources[i].layers.push_back(read[i]);
    }
    return sources;
}

Decoded Decoder::operator()(const Packed& tokens, std::span<const Source> sources, DecoderCache* cache,
                            std::vector<at::Tensor>* allLayers, const Dropout& drop) const {
    const auto position = cache ? std::optional(cache->steps()) : std::nullopt;
    Pass pass{tokens.lengths};
    at::Tensor x = m_ends.enter(tokens, position, pass, drop);
    const auto lengthOf = [](const Source& source) { return source.states.size(0); };
    pass.crossBias = m_crossBias(position.value_or(0), cache ? 1 : std::ranges::max(tokens.lengths),
                                 lengthOf(*std::ranges::max_element(sources, {}, lengthOf)));
    if (cache) {
        cache->layers.resize(m_layers.size());
        cache->addStep(x.size(0));
    }
    std::vector<at::Tensor> attention;
    for (std::size_t i = 0; i < m_layers.size(); ++i) {
        const Layer& layer = m_layers[i];
        x = layer.attention(x, drop, [&](const SelfAttention& part, const at::Tensor& in) {
            return cache ? part.step(in, pass, *cache, i) : part(in, pass, true);
        });
        x = layer.crossAttention(x, drop, [&](const CrossAttention& part, const at::Tensor& in) {
            return part(in, pass, sources, i, i + 1 == m_layers.size() ? &attention : allLayers);
        });
        x = layer.feedForward(x, drop, feed);
    }
    if (allLayers)
        allLayers->insert(allLayers->end(), attention.begin(), attention.end());
    return {{m_ends.leave(x, drop) * m_outputScale, tokens.lengths}, std::move(attention)};
}

} // namespace amrlens::neural
