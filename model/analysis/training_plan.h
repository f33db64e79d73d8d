#pragma once

#include "model/analysis/recipe.h"

#include <random>

namespace amrlens::analysis {

struct TrainingPlan {
    std::vector<neural::TrainingStep> steps;
    std::vector<Variation> variations; ///< of each step
};

/// The examples and learning rate of every step. `sources` lists the examples of each file, and `places` has the
/// place of each. The first steps of a stage at a constant rate do not depend on its length, so a run can be
/// lengthened.
TrainingPlan planSteps(const Recipe& recipe, const std::map<std::string, std::vector<int>>& sources,
                       const std::vector<neural::Example>& examples, const std::vector<double>& places);

/// std::shuffle differs between standard libraries, and a recipe should give one plan everywhere.
void shuffle(std::vector<int>& items, std::mt19937& random);

} // namespace amrlens::analysis
