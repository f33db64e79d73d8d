#pragma once

#include "model/neural/embeddings.h"

namespace amrlens::neural {

/// Keys and values of attention, each 1 (or beams) by heads by tokens by head width.
struct KeysAndValues {
    at::Tensor keys;
    at::Tensor values;
};

/// What a decoder reads of one input sequence.
struct Source {
    at::Tensor states;
    std::vector<KeysAndValues> layers;
    at::Tensor ids{};   ///< for a decoder that copies
    at::Tensor start{}; ///< for an LSTM: its first h and c
};

/// The self-attention keys and values of the tokens decoded so far.
struct DecoderCache {
    std::vector<at::Tensor> layers; ///< at least steps() by beams by twice the width; an LSTM keeps its state here
    at::Tensor parents;             ///< the cached beam that each beam of the next step continues
    at::Tensor lineage;             ///< steps by beams: the beam that wrote each cached row; on the CPU
    std::int64_t settled = 0;       ///< the first steps, in which every beam has its parent's rows already

    std::int64_t steps() const { return lineage.defined() ? lineage.size(0) : 0; }
    void addStep(std::int64_t beams);
};

/// The sequences that go through a stack together.
struct Pass {
    at::IntArrayRef lengths;
    at::Tensor selfBias{}; ///< as RelativeBias gives them, for the longest sequence
    at::Tensor crossBias{};
};

/// The projections of an attention layer, under BART's names or T5's.
struct Projections {
    /// Those of "qkv" that are in `letters` are one product.
    Projections(Weights& weights, const std::string& prefix, const std::string& letters);

    std::int64_t heads;
    double scale; ///< of the logits
    Linear joined;
    Linear output;
};

class SelfAttention {
public:
    SelfAttention(Weights& weights, const std::string& prefix) : m_parts(weights, prefix, "qkv") {}

    at::Tensor operator()(const at::Tensor& x, const Pass& pass, bool causal) const;
    /// The last step's token for each beam, whose rows in the cache's `layer` become its parent's and this token's.
    at::Tensor step(const at::Tensor& x, const Pass& pass, DecoderCache& cache, std::size_t layer) const;

private:
    Projections m_parts;
};

class CrossAttention {
public:
    CrossAttention(Weights& weights, const std::string& prefix);

    std::vector<KeysAndValues> read(const Packed& encoded) const;
    /// Sequence i of x attends to `sources[i]`. When `attention` is given, it receives each sequence's
    /// probabilities, heads by rows by source tokens.
    at::Tensor operator()(const at::Tensor& x, const Pass& pass, std::span<const Source> sources, std::size_t layer,
                          std::vector<at::Tensor>* attention) const;

private:
    Linear m_query;
    Projections m_parts;
};

} // namespace amrlens::neural
