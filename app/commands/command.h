#pragma once

#include "model/analysis/corpus.h"
#include "model/analysis/training_run.h"
#include "model/metrics/scorer.h"

#include <CLI/CLI.hpp>

#include <functional>

namespace amrlens::app {

inline constexpr int exitOk = 0;
inline constexpr int exitFailed = 1;
inline constexpr int exitWrongCall = 2;

/// Runs a sub-command whose arguments have been parsed, and returns the exit status.
using Action = std::function<int()>;

/// Each declares its sub-command's arguments on `command`.
Action checkCommand(CLI::App& command);
Action generateCommand(CLI::App& command);
Action diagnoseCommand(CLI::App& command);
Action analyseCommand(CLI::App& command);
Action scoreCommand(CLI::App& command);
Action reportCommand(CLI::App& command);
Action exportCommand(CLI::App& command);
Action mergeCommand(CLI::App& command);
Action studyCommand(CLI::App& command);
Action trainCommand(CLI::App& command);
Action experimentCommand(CLI::App& command);
Action pronounsCommand(CLI::App& command);
Action lessonsCommand(CLI::App& command);
Action modelsCommand(CLI::App& command);
Action renderCommand(CLI::App& command);
/// Declares on the program itself: the window is what runs without a sub-command.
Action windowCommand(CLI::App& program);

/// The options of every sub-command that runs a network.
void declareNetworkOptions(CLI::App& command, neural::Runtime& runtime, hub::BackboneSource& source);

void declareBackbone(CLI::App& command, hub::BackboneSource& source);
void declareThreshold(CLI::App& command, float& threshold);
void declareScoring(CLI::App& command, metrics::Settings& settings);

/// Says so on stderr where the flags come from words for want of a download.
void noteFlagging(const analysis::Analyser& analyser);
/// Tells of a training run on stderr.
analysis::TrainingObserver trainingLog();

/// The options of the sub-commands that generate or diagnose.
struct AnalysisOptions {
    analysis::AnalyserSettings settings = analysis::AnalyserSettings::shipped();
    int batch = analysis::defaultBatch;

    void declare(CLI::App& command);
    void declareBeam(CLI::App& command);
    void declareRerank(CLI::App& command);
    /// For anything that --model takes.
    analysis::AnalyserSettings settingsFor(const std::string& model) const;
};

} // namespace amrlens::app
