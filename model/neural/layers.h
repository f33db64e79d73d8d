#pragma once

#include "model/neural/int8_matrix.h"
#include "model/neural/weights.h"

namespace amrlens::neural {

/// y = x Wᵀ + b in the chosen precision. Gradients flow to x and, unless the precision is Int8, to a W that wants them.
class Product {
public:
    Product() = default;
    /// `bias` may be undefined. Only a matrix made `withGradients` may be given an x that requires them.
    Product(const at::Tensor& weight, at::Tensor bias, Precision precision, bool withGradients);

    at::Tensor operator()(const at::Tensor& x) const;

private:
    friend struct Int8Function;

    at::Tensor m_weight;
    at::Tensor m_bias;
    bool m_isBf16 = false;
    std::int64_t m_outputs = 0;
    std::int64_t m_inputs = 0;
    std::shared_ptr<const Int8Matrix> m_int8;
    std::shared_ptr<const Int8Matrix> m_int8Transposed;
};

/// One or more of the backbone's linear layers side by side, with a low-rank adapter or tuned in full.
/// For inference the adapter is merged into the matrix.
class Linear {
public:
    /// The backbone's layers are `prefix` + each of `parts`, and the adapter is `prefix` + `name`.
    Linear(Weights& weights, const std::string& prefix, const std::string& name, const std::vector<std::string>& parts,
           std::int64_t outputsEach, std::int64_t inputs);
    Linear(Weights& weights, const std::string& prefix, const std::string& name, std::int64_t outputs,
           std::int64_t inputs)
        : Linear(weights, prefix, name, {name}, outputs, inputs) {}

    at::Tensor operator()(const at::Tensor& x) const;

private:
    Product m_matrix;
    at::Tensor m_down;
    at::Tensor m_up;
    float m_scale;
};

class LayerNorm {
public:
    /// One of the backbone's, which in T5 only rescales. A tuned model has its own copy.
    LayerNorm(Weights& weights, const std::string& name);
    /// A new one.
    LayerNorm(Weights& weights, const std::string& name, const std::function<double()>& initialGain);

    at::Tensor operator()(const at::Tensor& x) const;
    const at::Tensor& gain() const { return m_gain; }

private:
    at::Tensor m_gain;
    at::Tensor m_bias;
};

/// Classifies ordered pairs of states: softmax(W MLP([hᵢ; hⱼ]) + b), the paper's equations 1 to 4.
class PairClassifier {
public:
    /// With `products`, the hidden layer also sees products of the two states' features. Where nearly every pair is of
    /// class 0, training must start at its odds, or the encoder's first lesson is to make all states alike.
    PairClassifier(Weights& weights, const std::string& name, std::int64_t classes, bool products,
                   double firstClassOdds = 0);

    /// Logits, a row for each pair of rows of `states`.
    at::Tensor operator()(const at::Tensor& states, const std::vector<int>& firsts,
                          const std::vector<int>& seconds) const;

private:
    at::Tensor m_hidden;
    at::Tensor m_hiddenBias;
    at::Tensor m_output;
    at::Tensor m_outputBias;
    bool m_products;
};

} // namespace amrlens::neural
