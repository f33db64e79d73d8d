#pragma once

#include "model/analysis/training_run.h"

namespace amrlens::analysis {

/// The pairs of a training run: entries that have a graph and a sentence.
struct TrainingData {
    /// Reads the request's files, and writes their names into the stages of `recipe`.
    TrainingData(const TrainingRequest& request, Recipe& recipe, const TrainingObserver& observer);

    std::vector<amr::Entry> entries;
    std::map<std::string, std::vector<int>> sources; ///< the entries of each file
    std::vector<amr::Entry> dev;
    std::size_t heldOut = 0;
};

/// The sentence's fixed place between 0 and 1; see Recipe::Stage::part.
double placeOf(const amr::Entry& entry);

/// A folder's .txt, .amr and .penman files, sorted. Throws std::runtime_error when there is none.
std::vector<std::filesystem::path> corpusFiles(const std::filesystem::path& folder);

} // namespace amrlens::analysis
