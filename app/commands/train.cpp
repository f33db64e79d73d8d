#include "app/commands/command.h"
#include "app/commands/console.h"
#include "model/analysis/training_run.h"
#include "model/hub/resources.h"

#include <format>

namespace amrlens::app {
namespace {

struct TrainOptions {
    analysis::TrainingRequest request;
    std::string recipe = "default";
    int steps = 0;
    hub::BackboneSource source = hub::BackboneSource::fromEnvironment();
};

void printReport(const neural::TrainingReport& report) {
    std::string line = std::format("step {}/{}", report.step, report.steps);
    for (const auto& [name, loss] : report.losses)
        line += std::format("  {} {:.3f}", name, loss);
    if (report.devLoss)
        line += std::format("  dev {:.3f}", *report.devLoss);
    printNote(
        std::format("{}  {:.1f} pairs/s  {:.0f} min left", line, report.examplesPerSecond, report.secondsLeft / 60));
}

int train(TrainOptions& options) {
    analysis::TrainingRequest& request = options.request;
    const std::filesystem::path shipped = hub::resourcesFolder() / "recipes" / (options.recipe + ".json");
    request.recipe = analysis::Recipe::read(std::filesystem::exists(shipped) ? shipped.string() : options.recipe);
    if (options.steps > 0)
        request.recipe.setSteps(options.steps);
    request.lexicon = hub::resourcesFolder() / "lexicon";

    const hub::BackboneSource& source = options.source;
    hub::Backbone& backbone = request.recipe.model.backbone;
    if (backbone.files.empty() && source.folder.empty())
        throw std::runtime_error("the recipe names no backbone; give one with --backbone FOLDER");
    if (backbone.files.empty())
        backbone = hub::describeBackbone(source.folder);
    request.backbone = hub::fetchBackbone(backbone, source, downloadMeter());

    const auto skipped = [](const std::filesystem::path& file, const amr::Problem& problem) {
        printNote(describe(file, problem) + "; skipped");
    };
    analysis::runTraining(request, {.skipped = skipped, .note = printNote, .report = printReport}, stopOnInterrupt());
    printLine(request.output.string());
    return exitOk;
}

} // namespace

Action trainCommand(CLI::App& command) {
    auto options = std::make_shared<TrainOptions>();
    analysis::TrainingRequest& request = options->request;
    command.add_option("DATA", request.data, "An AMR file, or a folder with the recipe's files")->required();
    command.add_option("-o,--output", request.output, "The model folder; training resumes from its checkpoint")
        ->required();
    command.add_option("--recipe", options->recipe, "default, role-reader, checker, or a recipe file");
    request.roleReader = analysis::AnalyserSettings::shipped().roleReader;
    command
        .add_option("--role-reader", request.roleReader,
                    "The role reader that a checker learns from; by default the shipped one")
        ->type_name("DIR");
    command.add_option("--steps", options->steps, "Scale the recipe to this many steps")->check(CLI::PositiveNumber);
    command.add_option("--dev", request.dev, "An AMR file whose loss is reported; repeatable")->allow_extra_args(false);
    command.add_option("--hold-out", request.holdOut, "An AMR or JSONL file whose sentences are left out; repeatable")
        ->allow_extra_args(false);
    declareNetworkOptions(command, request.runtime, options->source);
    return [options] { return train(*options); };
}

} // namespace amrlens::app
