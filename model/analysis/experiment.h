#pragma once

#include "model/analysis/session_filler.h"
#include "model/analysis/training_run.h"

namespace amrlens::analysis {

/// A corpus with its three splits, in folders.
struct Splits {
    std::filesystem::path train;
    std::filesystem::path dev;
    std::filesystem::path test;
    bool isLdc = false;

    /// `folder` has train, dev and test, or is an unpacked LDC release of AMR. Throws std::runtime_error.
    static Splits in(const std::filesystem::path& folder);
};

/// Systems trained under one budget and run on one split; docs/experiment.md describes it.
struct Experiment {
    Splits data;
    std::filesystem::path output;
    std::filesystem::path plan = "experiment"; ///< a shipped file's name, or a file
    std::filesystem::path budget;              ///< a recipe; by default the plan's for such data
    std::vector<std::string> only;             ///< these systems; by default all
    int steps = 0;                             ///< in place of the budget's
    bool onDev = false;                        ///< scores on the dev split, and not on the test split
    AnalyserSettings analysis = AnalyserSettings::shipped();

    /// The name and recipe of each system, in the plan's order. Throws std::runtime_error.
    std::vector<Recipe> systems() const;
    /// Trains the systems and fills a session with their sentences, going on from what `output` has. Returns the
    /// session's path. Blocks.
    std::filesystem::path run(const TrainingObserver& observer, SessionFiller::Options filling) const;
};

} // namespace amrlens::analysis
