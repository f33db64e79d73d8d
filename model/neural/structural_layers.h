#pragma once

#include "model/neural/input.h"
#include "model/neural/recurrent.h"

namespace amrlens::neural {

/// A batch of inputs as one graph over all their tokens, one input after another.
struct Structure {
    explicit Structure(std::span<const Input> inputs);

    text::TokenIds ids;
    TokenEdges edges;
    std::vector<std::int64_t> lengths;
    std::vector<int> firsts; ///< each input's first token, which is its root
    std::vector<int> lasts;
};

/// A state for each token, and one for each whole input.
struct Encoded {
    at::Tensor tokens;
    LstmState whole;
};

/// The layers of Damonte and Cohen (2019); docs/structural.md has their equations.
class BiLstm {
public:
    BiLstm(Weights& weights, std::int64_t inputs, std::int64_t width)
        : m_forward(weights, "bilstm.forward", inputs, width / 2),
          m_backward(weights, "bilstm.backward", inputs, width / 2) {}
    Encoded operator()(const at::Tensor& x, const Structure& structure) const;

private:
    Lstm m_forward;
    Lstm m_backward;
};

/// Child-sum upwards, then from each parent downwards. The edges must form trees.
class TreeLstm {
public:
    TreeLstm(Weights& weights, std::int64_t inputs, std::int64_t width);
    Encoded operator()(const at::Tensor& x, const Structure& structure) const;

private:
    /// The levels' states, the roots' first.
    std::vector<LstmState> upwards(const at::Tensor& x, const Forest& forest) const;

    Affine m_input;
    at::Tensor m_children;
    at::Tensor m_forget;
    Affine m_root;
    Lstm m_down;
};

/// Two graph convolutions with highway gates. It has no state for a whole input.
class Gcn {
public:
    Gcn(Weights& weights, std::int64_t width)
        : m_layers{Affine(weights, "gcn.0", 4 * width, width), Affine(weights, "gcn.1", 4 * width, width)} {}
    at::Tensor operator()(at::Tensor x, const Structure& structure) const;

private:
    std::array<Affine, 2> m_layers;
};

} // namespace amrlens::neural
