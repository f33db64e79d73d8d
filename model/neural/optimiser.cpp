#include "model/neural/optimiser.h"

#include "model/neural/generator_network.h"

namespace amrlens::neural {
namespace {

constexpr double beta1 = 0.9;
constexpr double beta2 = 0.99;
constexpr double epsilon = 1e-8;
constexpr double adapterDecay = 0.05;
constexpr double maxGradientNorm = 1;
/// W_c multiplies probabilities, so it must grow far larger than any other weight to matter.
constexpr double headWeightsRate = 30;

} // namespace

Optimiser::Optimiser(const Tensors& parameters) {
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
    for (std::size_t i = 0; i < m_parameters.size(); ++i) {
        const double rate = learningRate * (m_names[i] == CoverageLayer::headWeightsName ? headWeightsRate : 1);
        const double decay = m_names[i].ends_with(".up") || m_names[i].ends_with(".down") ? adapterDecay : 0;
        at::_fused_adamw_({m_parameters[i]}, {gradients[i].contiguous()}, {m_means[i]}, {m_squares[i]}, {}, {count},
                          rate, beta1, beta2, decay, epsilon, false, false, divisor);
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

void Optimiser::save(const std::filesystem::path& path, const Fingerprint& fingerprint) const {
    writeSafetensors(path, state(), at::kFloat,
                     {{"steps", std::to_string(m_steps)}, {"fingerprint", fingerprint(m_steps)}});
}

void Optimiser::load(const std::filesystem::path& path, const Fingerprint& fingerprint) {
    const SafetensorsFile file(path);
    std::map<std::string, std::string> metadata = file.metadata();
    const int steps = std::stoi('0' + metadata["steps"]);
    if (metadata["fingerprint"] != fingerprint(steps))
        throw std::runtime_error(path.string() + ": this checkpoint comes from other data or another recipe; "
                                                 "delete it to start afresh, or choose another output folder");
    const at::NoGradGuard noGradients;
    for (const auto& [name, tensor] : state())
        tensor.copy_(file.read(name));
    m_steps = steps;
}

} // namespace amrlens::neural
