#pragma once

#include "model/neural/network.h"
#include "model/neural/structural_layers.h"

namespace amrlens::neural {

/// One of Damonte and Cohen's ten encoders, and an LSTM decoder with Luong's attention and input feeding. The decoder
/// writes a token of its own or copies the one that it attends to. An id past the vocabulary can only be copied.
class StructuralNetwork : public Network {
public:
    StructuralNetwork(Weights& weights, const hub::ModelFolder& model);

    std::vector<Source> sourcesOf(std::span<const Input> inputs, const std::stop_token& stop,
                                  const Dropout& drop) const override;
    Decoded decode(std::span<const text::TokenIds> tokens, std::span<const Source> sources, DecoderCache* cache,
                   std::vector<at::Tensor>* allLayers, const Dropout& drop) const override;
    at::Tensor nextLogits(const Decoded& decoded, std::span<const Source> sources) const override;
    /// The log-probability of one token for each row, at a fraction of the cost of all.
    at::Tensor logProbabilities(const Decoded& decoded, std::span<const Source> sources,
                                const at::Tensor& tokens) const;

private:
    /// The decoder's state: its LSTM's, and the last attentional vector.
    struct State {
        LstmState lstm;
        at::Tensor fed;
    };

    static std::vector<std::function<Encoded(const at::Tensor&, const Structure&)>> stagesOf(Weights& weights);
    at::Tensor embed(text::TokenIds ids) const;
    /// `tokens` are steps by rows, with as many rows for each source. Gives the attentional vectors and the attention,
    /// each sources by rows of a source by steps by the rest.
    std::pair<at::Tensor, at::Tensor> unroll(const text::TokenIds& tokens, std::span<const Source> sources,
                                             State& state, const Dropout& drop) const;
    /// The probabilities of the decoder's own tokens, and that it copies in their place.
    std::pair<at::Tensor, at::Tensor> choices(const at::Tensor& hidden) const;

    at::Tensor m_table;
    at::Tensor m_outputBias;
    std::vector<std::function<Encoded(const at::Tensor&, const Structure&)>> m_stages;
    Affine m_input;
    at::Tensor m_state;
    at::Tensor m_keys;
    at::Tensor m_values;
    Affine m_attentional;
    Affine m_copying;
};

} // namespace amrlens::neural
