#pragma once

#include "model/neural/dropout.h"
#include "model/neural/training.h"
#include "model/neural/weights.h"

#include <span>

namespace amrlens::neural {

struct LossTerm {
    double weight = 1;
    at::Tensor sum; ///< over the items (tokens or pairs) of the batch
};

/// A network and what it is trained to minimise. Several threads may compute losses at once.
class Objective {
public:
    /// Builds the network that the job's model kind names, which makes its tensors in `weights`.
    static std::unique_ptr<const Objective> create(const TrainingJob& job, Weights& weights);

    Objective(const TrainingJob& job, const Weights& weights) : m_dropout(job.dropout), m_device(weights.device()) {}
    Objective(const Objective&) = delete;
    Objective& operator=(const Objective&) = delete;
    virtual ~Objective() = default;

    /// Of the terms; the main one comes first.
    virtual std::vector<std::string> names() const = 0;
    /// Without gradients enabled, the main term is exact.
    virtual std::vector<LossTerm> losses(std::span<const Example* const> batch) const = 0;
    /// For each term, the number of items that its sum is over.
    virtual std::vector<double> counts(const Example& example) const = 0;

protected:
    Dropout dropoutFor(std::span<const Example* const> batch) const {
        return m_dropout == 0 ? Dropout() : Dropout(m_dropout, batch.front()->input, batch.back()->input, m_device);
    }

private:
    double m_dropout;
    at::Device m_device;
};

} // namespace amrlens::neural
