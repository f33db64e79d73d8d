#pragma once

#include "model/neural/torch.h"
#include "model/neural/training.h"

namespace amrlens::neural {

/// AdamW or RAdam with clipping, over a model's own tensors.
class Optimiser {
public:
    Optimiser(const Tensors& parameters, Method method);

    const std::vector<at::Tensor>& parameters() const { return m_parameters; }
    int steps() const { return m_steps; }

    /// One gradient for each parameter. Throws std::runtime_error, changing nothing, when they are not finite.
    void step(const std::vector<at::Tensor>& gradients, double learningRate);

    /// The parameters and their moments.
    Tensors state() const;
    /// `read` gives each tensor of an earlier state().
    void restore(int steps, const std::function<at::Tensor(const std::string&)>& read);

private:
    Method m_method;
    std::vector<std::string> m_names;
    std::vector<at::Tensor> m_parameters;
    std::vector<at::Tensor> m_means;
    std::vector<at::Tensor> m_squares;
    int m_steps = 0;
};

} // namespace amrlens::neural
