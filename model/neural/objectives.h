#pragma once

#include "model/neural/training.h"
#include "model/neural/weights.h"

#include <span>

namespace amrlens::neural {

struct LossTerm {
    std::string name;
    double weight = 1;
    at::Tensor sum; ///< over the items (tokens or pairs) of the batch
};

/// A network and what it is trained to minimise. Several threads may compute losses at once.
class Objective {
public:
    /// Builds the network that the job's model kind names, which makes its tensors in `weights`.
    static std::unique_ptr<const Objective> create(const TrainingJob& job, Weights& weights);

    Objective() = default;
    Objective(const Objective&) = delete;
    Objective& operator=(const Objective&) = delete;
    virtual ~Objective() = default;

    /// The main term comes first. Without gradients enabled, it is exact.
    virtual std::vector<LossTerm> losses(std::span<const Example* const> batch) const = 0;
    /// For each term, the number of items that its sum is over.
    virtual std::vector<double> counts(const Example& example) const = 0;
};

} // namespace amrlens::neural
