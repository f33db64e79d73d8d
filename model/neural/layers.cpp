#include "model/neural/layers.h"

namespace amrlens::neural {
namespace {

at::Tensor multiply(const Int8Matrix& matrix, std::int64_t outputs, const at::Tensor& x, const at::Tensor& bias) {
    const at::Tensor rows = x.contiguous();
    const at::Tensor y = at::empty({Int8Matrix::paddedRows(rows.size(0)), outputs}, rows.options());
    matrix.multiply(rows.const_data_ptr<float>(), rows.size(0), bias.defined() ? bias.const_data_ptr<float>() : nullptr,
                    y.mutable_data_ptr<float>());
    return y.resize_({rows.size(0), outputs});
}

std::shared_ptr<const Int8Matrix> quantised(const at::Tensor& weight) {
    const at::Tensor rows = weight.contiguous();
    return std::make_shared<const Int8Matrix>(rows.const_data_ptr<float>(), rows.size(0), rows.size(1));
}

} // namespace

/// Both directions in 8 bits, with the rounding treated as if it were not there.
struct Int8Function : torch::autograd::Function<Int8Function> {
    struct Saved : torch::CustomClassHolder {
        explicit Saved(const Product* saved) : matrix(saved) {}
        const Product* matrix;
    };

    static at::Tensor forward(torch::autograd::AutogradContext* context, const at::Tensor& x, const Product* matrix) {
        context->saved_data["matrix"] = c10::IValue::make_capsule(c10::make_intrusive<Saved>(matrix));
        return multiply(*matrix->m_int8, matrix->m_outputs, x, matrix->m_bias);
    }

    static torch::autograd::variable_list backward(torch::autograd::AutogradContext* context,
                                                   const torch::autograd::variable_list& gradients) {
        const Product* matrix = dynamic_cast<Saved&>(*context->saved_data["matrix"].toCapsule()).matrix;
        return {multiply(*matrix->m_int8Transposed, matrix->m_inputs, gradients.front(), {}), at::Tensor()};
    }
};

Product::Product(const at::Tensor& weight, at::Tensor bias, Precision precision, bool withGradients)
    : m_bias(std::move(bias)), m_isBf16(precision == Precision::Bf16), m_outputs(weight.size(0)),
      m_inputs(weight.size(1)) {
    if (precision != Precision::Int8 || !Int8Matrix::supports(m_inputs) ||
        (withGradients && !Int8Matrix::supports(m_outputs))) {
        m_weight = m_isBf16 && !weight.requires_grad() ? weight.to(at::kBFloat16) : weight;
        return;
    }
    m_int8 = quantised(weight);
    if (withGradients)
        m_int8Transposed = quantised(weight.t());
}

at::Tensor Product::operator()(const at::Tensor& x) const {
    if (m_isBf16) {
        const at::Tensor y = at::linear(x.to(at::kBFloat16), m_weight.to(at::kBFloat16)).to(at::kFloat);
        return m_bias.defined() ? y + m_bias : y;
    }
    if (!m_int8)
        return at::linear(x, m_weight, m_bias);
    return x.requires_grad() ? Int8Function::apply(x, this) : multiply(*m_int8, m_outputs, x, m_bias);
}

Linear::Linear(Weights& weights, const std::string& prefix, const std::string& name,
               const std::vector<std::string>& parts, std::int64_t outputsEach, std::int64_t inputs)
    : m_scale(weights.architecture().scale) {
    const auto load = [&](const char* suffix, std::vector<std::int64_t> shape) {
        const auto original = [&, each = shape] {
            std::vector<at::Tensor> tensors;
            tensors.reserve(parts.size());
            for (const std::string& part : parts)
                tensors.push_back(weights.frozen(prefix + part + suffix, each));
            return tensors.size() == 1 ? tensors.front() : at::cat(tensors);
        };
        shape.front() *= std::ssize(parts);
        return weights.architecture().full ? weights.own(prefix + name + suffix, shape, original) : original();
    };
    const at::Tensor matrix = load(".weight", {outputsEach, inputs});
    if (const std::int64_t rank = weights.architecture().rank; rank > 0) {
        const at::Tensor down = weights.ownMatrix(prefix + name + ".down", rank, inputs);
        const at::Tensor up = weights.own(prefix + name + ".up", {matrix.size(0), rank},
                                          [&] { return at::zeros({matrix.size(0), rank}); });
        if (weights.training()) {
            m_down = down;
            m_up = up;
        } else {
            matrix.addmm_(up, down, 1, m_scale);
        }
    }
    m_matrix = Product(matrix, weights.isT5() ? at::Tensor() : load(".bias", {outputsEach}), weights.precision(),
                       weights.training());
}

at::Tensor Linear::operator()(const at::Tensor& x) const {
    at::Tensor y = m_matrix(x);
    if (m_down.defined())
        y.addmm_(at::linear(x, m_down) * m_scale, m_up.t());
    return y;
}

LayerNorm::LayerNorm(Weights& weights, const std::string& name) {
    const bool isTuned = weights.architecture().rank > 0 || weights.architecture().full;
    m_gain = weights.tuned(name + ".weight", {weights.config().width}, isTuned);
    if (!weights.isT5())
        m_bias = weights.tuned(name + ".bias", {weights.config().width}, isTuned);
}

at::Tensor LayerNorm::operator()(const at::Tensor& x) const {
    constexpr double t5Epsilon = 1e-6;
    return m_bias.defined() ? at::layer_norm(x, m_gain.sizes(), m_gain, m_bias)
                            : at::rms_norm(x, m_gain.sizes(), m_gain, t5Epsilon);
}

LayerNorm::LayerNorm(Weights& weights, const std::string& name, const std::function<double()>& initialGain) {
    const std::int64_t width = weights.config().width;
    m_gain = weights.own(name + ".weight", {width}, [&] { return at::full({width}, initialGain(), at::kFloat); });
    m_bias = weights.own(name + ".bias", {width}, [&] { return at::zeros({width}); });
}

PairClassifier::PairClassifier(Weights& weights, const std::string& name, std::int64_t classes, bool products,
                               double firstClassOdds)
    : m_products(products) {
    const std::int64_t width = weights.config().width;
    const std::int64_t hidden = weights.architecture().headWidth;
    // A layer over [hᵢ; hⱼ] is a sum of one over each, which is computed once a state instead of once a pair.
    const std::int64_t features = hidden * (products ? 4 : 2);
    m_hidden = weights.ownMatrix(name + ".hidden.weight", features, width);
    m_hiddenBias = weights.own(name + ".hidden.bias", {features}, [&] { return at::zeros({features}); });
    m_output = weights.ownMatrix(name + ".output.weight", classes, hidden);
    m_outputBias = weights.own(name + ".output.bias", {classes}, [&] {
        const at::Tensor bias = at::zeros({classes});
        bias[0].fill_(std::log(1 + (firstClassOdds * static_cast<double>(classes))));
        return bias;
    });
}

at::Tensor PairClassifier::operator()(const at::Tensor& states, const std::vector<int>& firsts,
                                      const std::vector<int>& seconds) const {
    const std::vector<at::Tensor> features = at::linear(states, m_hidden, m_hiddenBias).chunk(m_products ? 4 : 2, 1);
    const at::Tensor first = indexTensor(firsts, states.device());
    const at::Tensor second = indexTensor(seconds, states.device());
    at::Tensor hidden = features[0].index_select(0, first) + features[1].index_select(0, second);
    if (m_products)
        hidden = at::addcmul(hidden, features[2].index_select(0, first), features[3].index_select(0, second));
    return at::linear(at::gelu(hidden), m_output, m_outputBias);
}

} // namespace amrlens::neural
