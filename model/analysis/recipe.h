#pragma once

#include "model/neural/training.h"

#include <nlohmann/json.hpp>

namespace amrlens::analysis {

/// The chance that each use of a pair has each of these changed.
struct Variation {
    double branches = 0; ///< their order
    double pointers = 0; ///< their numbers
    double names = 0;    ///< names, numbers and dates, in the graph and the sentence alike

    bool operator==(const Variation&) const = default;
};

/// How a model is trained; docs/training.md describes the file.
struct Recipe {
    /// A run of steps over one mix of files, with a learning rate that moves in a straight line.
    struct Stage {
        int steps = 0;
        double epochs = 0; ///< passes over the mix, in place of `steps`
        double firstRate = 0;
        double lastRate = 0;
        /// File name, and how often each of its pairs comes in one pass. "*" stands for the files not named.
        std::map<std::string, double> sources;
        /// Each sentence has a fixed place between 0 and 1, and the stage takes those in this range. So one model
        /// can learn from another's answers about sentences that the other has not seen.
        std::array<double, 2> part{0, 1};
        Variation variation{};
    };

    hub::ModelFolder model; ///< without a path, vocabulary or weights; its backbone may have a name alone
    neural::LossWeights lossWeights;
    neural::Method method = neural::Method::AdamW;
    double dropout = 0;
    bool cleansTargets = true;
    int minCount = 0;
    int minCountSplit = 0;
    int batchTokens = 0;
    int accumulate = 1; ///< batches in a step
    int pool = 1;       ///< this many steps share their pairs out by length
    int maxTokens = 0;  ///< longer examples are left out
    int warmUpSteps = 0;
    unsigned seed = 0;
    std::vector<Stage> stages;

    /// A shipped recipe's name, or a file. `changes` are merged into it. Throws std::runtime_error.
    static Recipe read(const std::filesystem::path& nameOrFile,
                       const nlohmann::json& changes = nlohmann::json::object());

    /// Each stretches or shrinks every stage, so that there are `total` of them in all.
    void setSteps(int total);
    void setEpochs(double total);
    /// Scales all the rates, so that this is the highest.
    void setRate(double highest);
    /// The training settings, under the file's names.
    nlohmann::json settings() const;
};

/// A shipped file of the recipes' folder, or any other, merged into the one that it "extends".
nlohmann::json readRecipeJson(const std::filesystem::path& nameOrFile);

} // namespace amrlens::analysis
