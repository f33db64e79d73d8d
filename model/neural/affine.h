#pragma once

#include "model/neural/weights.h"

namespace amrlens::neural {

/// y = x Wᵀ + b, with weights that are the model's own.
struct Affine {
    Affine(Weights& weights, const std::string& name, std::int64_t outputs, std::int64_t inputs)
        : weight(weights.ownMatrix(name + ".weight", outputs, inputs)),
          bias(weights.own(name + ".bias", {outputs}, [&] { return at::zeros({outputs}); })) {}

    at::Tensor operator()(const at::Tensor& x) const { return at::linear(x, weight, bias); }

    at::Tensor weight;
    at::Tensor bias;
};

} // namespace amrlens::neural
