#pragma once

#include "model/amr/reader.h"
#include "model/analysis/analyser.h"

#include <functional>

namespace amrlens::analysis {

inline constexpr int defaultBatch = 16;

/// Receives the outputs of the tasks from index `first` on.
using OutputSink = std::function<void(std::size_t first, std::vector<session::Output> outputs)>;

/// Analyses any number of tasks in order, at most `batch` at once, and fewer when they are large, so that memory
/// stays bounded; fewer still after it has run out. Blocks.
void analyseInBatches(const Analyser& analyser, std::span<const Task> tasks, int batch, const OutputSink& sink,
                      const std::stop_token& stop = {});

using Analyse = std::function<std::vector<session::Output>(std::span<const Task>)>;
/// The same for any way of analysing one batch.
void analyseInBatches(const Analyse& analyse, std::span<const Task> tasks, std::size_t batch, const OutputSink& sink);

} // namespace amrlens::analysis
