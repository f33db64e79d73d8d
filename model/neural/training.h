#pragma once

#include "model/hub/model_folder.h"
#include "model/neural/example.h"
#include "model/neural/runtime.h"

#include <map>
#include <optional>

namespace amrlens::neural {

/// Distances from this one up share the last class.
inline constexpr int maxDistance = 15;

struct TrainingStep {
    std::vector<int> examples;
    double learningRate = 0;
};

/// The multipliers of the losses beside the text's: the paper's λ_r and λ_d, and guidance's.
struct LossWeights {
    double relation = 0;
    double distance = 0;
    double guidance = 0;
};

struct TrainingJob {
    hub::ModelFolder model;
    std::filesystem::path backbone;
    std::filesystem::path checkpoint;
    Runtime runtime;
    std::vector<text::TokenIds> addedTokenSeeds;
    std::vector<Example> examples;
    std::vector<Example> devExamples;
    std::vector<TrainingStep> steps;
    LossWeights lossWeights;
    double dropout = 0;        ///< of the role reader's and the checker's states
    int reportEvery = 25;      ///< steps
    int checkpointEvery = 100; ///< steps
    int devEvery = 500;        ///< steps
};

struct TrainingReport {
    int step = 0;
    int steps = 0;
    double examplesPerSecond = 0;
    double secondsLeft = 0;
    std::map<std::string, double> losses; ///< means since the last report, unweighted
    std::optional<double> devLoss;
};

/// Runs the steps that the checkpoint has not done, then writes the model's weights. A checkpoint is taken up when
/// its steps, data and settings are those that the job begins with, so a plan may be lengthened; any other is
/// refused. When asked to stop, saves a checkpoint and throws hub::Cancelled. Blocks.
void train(const TrainingJob& job, const std::function<void(const TrainingReport&)>& report,
           const std::stop_token& stop = {});

} // namespace amrlens::neural
