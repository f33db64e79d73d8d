#include "model/analysis/corpus.h"

#include "model/text/files.h"
#include "model/text/unicode.h"

#include <format>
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

std::vector<std::string> readSentences(const std::filesystem::path& file, std::size_t entries) {
    const std::string content = text::readTextFile(file);
    std::vector<std::string> sentences;
    for (const std::string_view line : text::split(content, '\n'))
        sentences.emplace_back(text::trimmed(line));
    while (sentences.size() > entries && sentences.back().empty())
        sentences.pop_back();
    if (sentences.size() != entries)
        throw std::runtime_error(
            std::format("{}: there are {} lines for {} entries; each entry needs one line, in order", file.string(),
                        sentences.size(), entries));
    return sentences;
}

} // namespace amrlens::analysis
