#include "model/analysis/corpus.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace amrlens::analysis {
namespace {

/// In nodes: about 1,500 tokens of input.
constexpr std::size_t maxBatchSize = 330;
/// Each beam has a row of logits and a cache of its own.
constexpr int maxBatchBeams = 320;
/// This many batches share their tasks out by size, so that the sentences of a batch end at about the same step.
constexpr std::size_t batchesSorted = 6;

std::size_t sizeOf(const Task& task) {
    return task.graph->edges.size() + 1 + (task.sentence ? task.sentence->size() / 20 : 0);
}

/// LibTorch's own errors tell it only by their words.
bool isLackOfMemory(const std::exception& error) {
    const std::string_view message = error.what();
    return std::ranges::any_of(std::array{"bad_alloc", "can't allocate memory", "out of memory"},
                               [&](const char* words) { return message.find(words) != std::string_view::npos; });
}

/// Lowers `most` when memory runs out.
std::vector<session::Output> analyseSorted(const Analyse& analyse, std::span<const Task> tasks, std::size_t& most) {
    std::vector<std::size_t> order(tasks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return sizeOf(tasks[index]); });
    std::vector<session::Output> outputs(tasks.size());
    for (std::size_t done = 0; done < order.size();) {
        std::vector<Task> batch;
        for (std::size_t size = 0; done + batch.size() < order.size() && batch.size() < most;) {
            const Task& task = tasks[order[done + batch.size()]];
            size += sizeOf(task);
            if (size > maxBatchSize && !batch.empty())
                break;
            batch.push_back(task);
        }
        try {
            for (session::Output& output : analyse(batch))
                outputs[order[done++]] = std::move(output);
        } catch (const std::exception& error) {
            if (!isLackOfMemory(error) || batch.size() == 1)
                throw;
            most = batch.size() / 2;
        }
    }
    return outputs;
}

} // namespace

void analyseInBatches(const Analyse& analyse, std::span<const Task> tasks, std::size_t batch, const OutputSink& sink) {
    for (std::size_t first = 0; first < tasks.size();) {
        const std::span<const Task> some =
            tasks.subspan(first, std::min(batch == 1 ? 1 : batch * batchesSorted, tasks.size() - first));
        sink(first, analyseSorted(analyse, some, batch));
        first += some.size();
    }
}

void analyseInBatches(const Analyser& analyser, std::span<const Task> tasks, int batch, const OutputSink& sink,
                      const std::stop_token& stop) {
    analyseInBatches([&](std::span<const Task> some) { return analyser.analyse(some, stop); }, tasks,
                     std::min(batch, maxBatchBeams / analyser.beams()), sink);
}

} // namespace amrlens::analysis
