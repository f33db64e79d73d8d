#pragma once

#include "model/neural/team.h"
#include "model/neural/torch.h"

namespace amrlens::neural {

/// Replaces each of the tensors with its sum over the team. Every member must call it with the same shapes.
using TeamSum = std::function<void(const std::vector<at::Tensor>&)>;

/// Meets the team through c10d's Gloo. Blocks until all are there; throws std::runtime_error.
TeamSum joinTeam(const Team& team);

} // namespace amrlens::neural
