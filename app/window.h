#pragma once

#include "model/amr/graph.h"
#include "model/analysis/analyser.h"
#include "model/exchange/export_job.h"

namespace amrlens::app {

/// Shows the window until it is closed, and returns the exit status. An empty `file` resumes the last session.
/// Throws std::runtime_error where there is no display.
int runWindow(const std::filesystem::path& file, const analysis::AnalyserSettings& settings);

/// Draws the graph into an SVG, PDF or PNG file, with no display. Throws std::runtime_error.
void renderGraph(const amr::Graph& graph, const std::filesystem::path& file, bool dark);

/// Whether renderGraph() knows the name's extension.
bool isPictureName(const std::filesystem::path& file);
/// Runs work that draws, with no display.
void withArtist(float threshold, const std::function<void(const exchange::Artist&)>& work);

} // namespace amrlens::app
