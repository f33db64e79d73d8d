#pragma once

#include "model/neural/torch.h"
#include "model/text/tokeniser.h"

#include <random>

namespace amrlens::neural {

/// Dropout whose masks depend only on the batch, so that a resumed run equals an unbroken one on any thread.
/// Without gradients enabled it does nothing.
class Dropout {
public:
    Dropout() = default;
    /// `first` and `last` are two of the batch's inputs.
    Dropout(double rate, text::TokenIds first, const text::TokenIds& last, at::Device device)
        : m_rate(rate), m_random(at::globalContext().defaultGenerator(device).clone()) {
        first.insert(first.end(), last.begin(), last.end());
        std::seed_seq seed(first.begin(), first.end());
        m_random.set_current_seed(std::mt19937(seed)());
    }

    at::Tensor operator()(const at::Tensor& x) const {
        if (m_rate == 0 || !at::GradMode::is_enabled())
            return x;
        return x * (at::empty(x.sizes(), x.device()).bernoulli_(1 - m_rate, m_random) / (1 - m_rate));
    }

private:
    double m_rate = 0;
    at::Generator m_random;
};

} // namespace amrlens::neural
