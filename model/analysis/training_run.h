#pragma once

#include "model/amr/reader.h"
#include "model/analysis/recipe.h"

namespace amrlens::analysis {

struct TrainingRequest {
    Recipe recipe;
    std::filesystem::path from;             ///< a generator to go on from, in place of the recipe's backbone and shape
    std::filesystem::path data;             ///< a folder with the recipe's files, or one AMR file to use in their place
    std::filesystem::path output;           ///< the model folder; its checkpoint is kept there too
    std::vector<std::filesystem::path> dev; ///< AMR files whose loss picks the weights that are kept
    double devShare = 0;                    ///< of the data's sentences, set aside for that too
    std::vector<std::filesystem::path> holdOut; ///< AMR or JSONL files whose sentences are kept out of training
    hub::BackboneSource source = hub::BackboneSource::fromEnvironment();
    std::filesystem::path roleReader; ///< whose readings a checker learns from; it must have the same backbone
    neural::Runtime runtime;
    neural::Team team;
};

/// The shipped recipe for going on from the generator at `location`.
std::string fineTuningRecipe(const std::filesystem::path& location);

/// All are called on the training thread.
struct TrainingObserver {
    std::function<void(const std::filesystem::path&, const amr::Problem&)> skipped;
    std::function<void(const std::string&)> note;
    std::function<void(const neural::TrainingReport&)> report;
    hub::Progress download{};
};

/// Trains a model by its recipe, resuming from the output folder's checkpoint, and writes the model's files.
/// Blocks. Throws hub::Cancelled after saving a checkpoint, or std::runtime_error.
void runTraining(const TrainingRequest& request, const TrainingObserver& observer, const std::stop_token& stop = {});

} // namespace amrlens::analysis
