#include "model/neural/optimiser.h"

#include "model/neural/generator_network.h"

namespace amrlens::neural {
namespace {

constexpr double beta1 = 0.9;
constexpr double adamBeta2 = 0.99;
constexpr double radamBeta2 = 0.999;
constexpr double epsilon = 1e-8;
constexpr double adapterDecay = 0.05;
constexpr double maxGradientNorm = 1;
/// W_c multiplies probabilities, so it must grow far larger than any other weight to matter.
constexpr double headWeightsRate = 30;

/// RAdam's factor on Adam's step (Liu et al. 2019); 0 in the first steps, which use momentum alone.
double rectifier(int step) {
    constexpr double limit = (2 / (1 - radamBeta2)) - 1;
    const double decayed = std::pow(radamBeta2, step);
    const double length = limit - (2 * step * decayed / (1 - decayed));
    return length > 5 ? std::sqrt((length - 4) * (length - 2) * limit / ((limit - 4) * (limit - 2) * length)) : 0;
}

} // namespace

Optimiser::Optimiser(const Tensors& parameters, Method method) : m_method(method) {
    for (const auto& [name, parameter] : parameters) {
        m_names.push_back(name);
        m_parameters.push_back(parameter);
        m_means.push_back(at::zeros_like(parameter));
        m_squares.push_back(at::zeros_like(parameter));
    }
}

void Optimiser::step(const std::vector<at::Tensor>& gradients, double learningRate) {
    const at::NoGradGuard noGradients;
    const auto norm = at::stack(at::_foreach_norm(gradients)).norm().item<double>();
    if (!std::isfinite(norm))
        throw std::runtime_error(c10::str("training diverged at step ", m_steps + 1, "; lower the learning rate"));
    ++m_steps;
    const at::TensorOptions options = m_parameters.front().options().requires_grad(false);
    const at::Tensor divisor = at::full({}, std::max(1.0, norm / maxGradientNorm), options);
    const at::Tensor count = at::full({}, m_steps, options);
    const bool isRadam = m_method == Method::RAdam;
    const double factor = isRadam ? rectifier(m_steps) : 1;
    for (std::size_t i = 0; i < m_parameters.size(); ++i) {
        const double rate = learningRate * (m_names[i] == CoverageLayer::headWeightsName ? headWeightsRate : 1);
        const double decay = m_names[i].ends_with(".up") || m_names[i].ends_with(".down") ? adapterDecay : 0;
        at::_fused_adamw_({m_parameters[i]}, {gradients[i].contiguous()}, {m_means[i]}, {m_squares[i]}, {}, {count},
                          rate * factor, beta1, isRadam ? radamBeta2 : adamBeta2, decay, epsilon, false, false,
                          divisor);
        if (factor == 0)
            m_parameters[i].add_(m_means[i], -rate / (1 - std::pow(beta1, m_steps)));
    }
}

Tensors Optimiser::state() const {
    Tensors tensors;
    for (std::size_t i = 0; i < m_names.size(); ++i) {
        tensors[m_names[i]] = m_parameters[i];
        tensors["mean/" + m_names[i]] = m_means[i];
        tensors["square/" + m_names[i]] = m_squares[i];
    }
    return tensors;
}

void Optimiser::restore(int steps, const std::function<at::Tensor(const std::string&)>& read) {
    const at::NoGradGuard noGradients;
    for (const auto& [name, tensor] : state())
        tensor.copy_(read(name));
    m_steps = steps;
}

} // namespace amrlens::neural
