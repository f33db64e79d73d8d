#pragma once

#include "model/hub/model_folder.h"
#include "model/neural/example.h"
#include "model/neural/runtime.h"
#include "model/neural/team.h"

#include <limits>
#include <map>
#include <optional>

namespace amrlens::neural {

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

enum class Method : std::uint8_t { AdamW, RAdam };

struct TrainingJob {
    hub::ModelFolder model; ///< its checksum, if any, is that of what training starts from
    std::filesystem::path backbone;
    std::filesystem::path start; ///< a model's own weights to go on from; or empty
    Runtime runtime;
    Team team;
    std::vector<text::TokenIds> addedTokenSeeds;
    int givenTokens = 0; ///< at the start of each output
    std::vector<Example> examples;
    std::vector<Example> devExamples;
    std::vector<TrainingStep> steps;
    LossWeights lossWeights;
    Method method = Method::AdamW;
    double dropout = 0;
    int tokensAtOnce =
        std::numeric_limits<int>::max(); ///< a larger step is computed in parts, and their gradients summed

    std::filesystem::path checkpoint() const { return model.path / "checkpoint.safetensors"; }
};

struct TrainingReport {
    int step = 0;
    int steps = 0;
    double examplesPerSecond = 0;
    double secondsLeft = 0;
    double loss = 0;                      ///< the main one among `losses`
    std::map<std::string, double> losses; ///< means since the last report, unweighted
    std::optional<double> devLoss;
    bool isRecalled = false; ///< from before the checkpoint that this run took up
};

struct TrainingResult {
    std::vector<TrainingReport> reports;
    int keptStep = 0; ///< that of the weights: the one with the lowest dev loss or, without dev examples, the last
};

/// Runs the steps that the checkpoint has not done, then writes the model's weights. A checkpoint is taken up when
/// its steps, data and settings are those that the job begins with, so a plan may be lengthened; any other is
/// refused. When asked to stop, saves a checkpoint and throws hub::Cancelled. Blocks.
TrainingResult train(const TrainingJob& job, const std::function<void(const TrainingReport&)>& report,
                     const std::stop_token& stop = {});

} // namespace amrlens::neural
