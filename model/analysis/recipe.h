#pragma once

#include "model/neural/training.h"

#include <nlohmann/json.hpp>

namespace amrlens::analysis {

/// How a model is trained; docs/training.md describes the file.
struct Recipe {
    /// A run of steps over one mix of files, with a learning rate that moves in a straight line.
    struct Stage {
        int steps = 0;
        double firstRate = 0;
        double lastRate = 0;
        std::map<std::string, double> sources; ///< file name, and how often each of its pairs comes in one pass
        /// Each sentence has a fixed place between 0 and 1, and the stage takes those in this range. So one model
        /// can learn from another's answers about sentences that the other has not seen.
        std::array<double, 2> part{0, 1};
    };

    hub::ModelFolder model; ///< without a path, vocabulary or weights
    neural::LossWeights lossWeights;
    double dropout = 0;
    int minCount = 0;
    int minCountSplit = 0;
    int batchTokens = 0;
    int maxTokens = 0; ///< longer examples are left out
    int warmUpSteps = 0;
    unsigned seed = 0;
    std::vector<Stage> stages;

    /// Throws std::runtime_error.
    static Recipe read(const std::filesystem::path& path);

    /// Stretches or shrinks every stage so that there are `total` steps.
    void setSteps(int total);
    /// The training settings, under the file's names.
    nlohmann::json settings() const;
};

/// The examples and learning rate of every step. `sources` lists the examples of each file, and `places` has the
/// place of each. The first steps of a stage at a constant rate do not depend on its length, so a run can be
/// lengthened.
std::vector<neural::TrainingStep> planSteps(const Recipe& recipe,
                                            const std::map<std::string, std::vector<int>>& sources,
                                            const std::vector<neural::Example>& examples,
                                            const std::vector<double>& places);

} // namespace amrlens::analysis
