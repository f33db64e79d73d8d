#pragma once

#include "model/neural/training.h"

#include <nlohmann/json_fwd.hpp>

namespace amrlens::analysis {

/// Markdown. `record` is model.json's record of the training.
std::string modelCard(const hub::ModelFolder& model, const nlohmann::json& record,
                      const neural::TrainingResult& result);

} // namespace amrlens::analysis
