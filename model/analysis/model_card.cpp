#include "model/analysis/model_card.h"

#include "model/text/markdown.h"

#include <nlohmann/json.hpp>

#include <format>

namespace amrlens::analysis {
namespace {

std::string additionOf(const hub::ModelFolder& model) {
    if (model.kind == hub::checkerKind)
        return "a graph network over the embeddings of";
    return model.architecture.full ? "all the weights, tuned, of"
                                   : std::format("rank-{} adapters for", model.architecture.rank);
}

std::string shapeOf(const hub::ModelFolder& model) {
    if (const hub::Architecture& shape = model.architecture; shape.isStructural())
        return std::format("the structural encoder `{}` and an LSTM decoder, of width {}", shape.encoder, shape.width);
    return additionOf(model) + ' ' +
           (model.backbone.revision.empty() ? "a local backbone" : text::escapedForMarkdown(model.backbone.name));
}

} // namespace

std::string modelCard(const hub::ModelFolder& model, const nlohmann::json& record,
                      const neural::TrainingResult& result) {
    std::string card =
        std::format("# {}\n\nAn amrlens {}: {}.", text::escapedForMarkdown(model.name), model.kind, shapeOf(model));
    if (record.contains("from"))
        card +=
            std::format(" It goes on from {}.", text::escapedForMarkdown(record["from"]["name"].get<std::string>()));
    card +=
        " `model.json` has the settings. The terms of its data, and of what it was trained from, hold for it too.\n\n"
        "| Training file | Pairs |\n|---|---|\n";
    for (const auto& [name, count] : record["pairs"].items())
        card += std::format("| {} | {} |\n", text::escapedForMarkdown(name), count.dump());
    card += std::format("\nIt saw {} pairs in {} steps, in {}. The weights are those of step {}.\n",
                        record["pairs_seen"].dump(), result.reports.back().steps,
                        record["precision"].get<std::string>(), result.keptStep);
    std::string curve;
    for (const neural::TrainingReport& report : result.reports) {
        if (report.devLoss || &report == &result.reports.back())
            curve += std::format("| {} | {:.3f} | {} |\n", report.step, report.loss,
                                 report.devLoss ? std::format("{:.3f}", *report.devLoss) : "not measured");
    }
    return card + "\n| Step | Training loss | Dev loss |\n|---|---|---|\n" + curve;
}

} // namespace amrlens::analysis
