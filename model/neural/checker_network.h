#pragma once

#include "model/neural/affine.h"
#include "model/neural/dropout.h"
#include "model/neural/example.h"
#include "model/neural/transformer.h"

namespace amrlens::neural {

/// A graph network over the nodes of an AMR and the words of a sentence together. An item starts from the backbone's
/// embedding of its spelling and from its features, and in each layer hears from the items that it is tied to.
class CheckerNetwork {
public:
    CheckerNetwork(Weights& weights, const hub::ModelFolder& model);

    /// Log-odds: a row of Facts::questions for each item of each example.
    at::Tensor operator()(std::span<const Example* const> batch, const Dropout& drop = {}) const;

private:
    struct Layer {
        Affine parts; ///< an item as hearer, as speaker, and as itself
        Affine gate;  ///< of the speaker, by the kind of tie
        Affine tie;   ///< the kind of tie, and how alike the two spellings are
        Affine heard;
        Affine update;
    };

    TokenEmbedding m_embedding;
    Affine m_spelling;
    at::Tensor m_features;
    std::vector<Layer> m_layers;
    Affine m_answers;
};

} // namespace amrlens::neural
