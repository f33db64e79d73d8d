#pragma once

#include "model/neural/torch.h"

#include <filesystem>

namespace amrlens::neural {

/// AdamW with clipping, over a model's own tensors; its whole state goes to one checkpoint file.
class Optimiser {
public:
    explicit Optimiser(const Tensors& parameters);

    const std::vector<at::Tensor>& parameters() const { return m_parameters; }
    int steps() const { return m_steps; }

    /// One gradient for each parameter. Throws std::runtime_error, changing nothing, when they are not finite.
    void step(const std::vector<at::Tensor>& gradients, double learningRate);

    /// `fingerprint(n)` identifies the work of the first n steps; load() refuses a checkpoint of other work.
    using Fingerprint = std::function<std::string(int)>;
    void save(const std::filesystem::path& path, const Fingerprint& fingerprint) const;
    void load(const std::filesystem::path& path, const Fingerprint& fingerprint);

private:
    Tensors state() const;

    std::vector<std::string> m_names;
    std::vector<at::Tensor> m_parameters;
    std::vector<at::Tensor> m_means;
    std::vector<at::Tensor> m_squares;
    int m_steps = 0;
};

} // namespace amrlens::neural
