#include "model/analysis/corpus.h"

#include <utility>

namespace amrlens::analysis {
namespace {

/// In nodes: about 2,000 tokens of input.
constexpr std::size_t maxBatchSize = 450;
/// Each beam has a row of logits and a cache of its own.
constexpr int maxBatchBeams = 320;

std::size_t sizeOf(const Task& task) {
    return task.graph->edges.size() + 1 + (task.sentence ? task.sentence->size() / 20 : 0);
}

} // namespace

void analyseInBatches(const Analyser& analyser, std::span<const Task> tasks, int batch, const OutputSink& sink,
                      const std::stop_token& stop) {
    const int most = std::min(batch, maxBatchBeams / analyser.beams());
    for (std::size_t first = 0, count = 0; first < tasks.size(); first += count) {
        std::size_t size = sizeOf(tasks[first]);
        for (count = 1; first + count < tasks.size() && std::cmp_less(count, most); ++count) {
            size += sizeOf(tasks[first + count]);
            if (size > maxBatchSize)
                break;
        }
        sink(first, analyser.analyse(tasks.subspan(first, count), stop));
    }
}

} // namespace amrlens::analysis
