#pragma once

#include "model/neural/transformer.h"

namespace amrlens::neural {

/// An encoder that reads a sentence alone, and the head that names the role between two of its words.
/// Class 0 is "no edge", and class i + 1 is the model's role i from the earlier word to the later.
struct RoleNetwork {
    RoleNetwork(Weights& weights, const hub::ModelFolder& model)
        : encoder(weights), classifier(weights, "role", std::ssize(model.roles) + 1, true, 15) {}

    Encoder encoder;
    PairClassifier classifier;
};

} // namespace amrlens::neural
