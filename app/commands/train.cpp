#include "app/commands/command.h"
#include "app/commands/console.h"
#include "model/hub/library.h"

#include <format>

namespace amrlens::app {
namespace {

struct TrainOptions {
    analysis::TrainingRequest request;
    std::string recipe;
    std::string from;
    int steps = 0;
    double epochs = 0;
    double rate = 0;
};

void printReport(const neural::TrainingReport& report) {
    if (report.isRecalled)
        return;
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
    if (!options.from.empty())
        request.from = hub::Library().find(options.from).location;
    if (options.recipe.empty())
        options.recipe = request.from.empty() ? "default" : analysis::fineTuningRecipe(request.from);
    request.recipe = analysis::Recipe::read(options.recipe);
    if (options.steps > 0)
        request.recipe.setSteps(options.steps);
    if (options.epochs > 0)
        request.recipe.setEpochs(options.epochs);
    if (options.rate > 0)
        request.recipe.setRate(options.rate);
    request.team = neural::Team::fromEnvironment();

    const auto ignore = [](const auto&...) {};
    analysis::runTraining(request,
                          request.team.leads() ? trainingLog() : analysis::TrainingObserver{ignore, ignore, ignore},
                          stopOnInterrupt());
    if (request.team.leads())
        printLine(request.output.string());
    return exitOk;
}

} // namespace

analysis::TrainingObserver trainingLog() {
    const auto skipped = [](const std::filesystem::path& file, const amr::Problem& problem) {
        printNote(describe(file, problem) + "; skipped");
    };
    return {skipped, printNote, printReport, downloadMeter()};
}

Action trainCommand(CLI::App& command) {
    auto options = std::make_shared<TrainOptions>();
    analysis::TrainingRequest& request = options->request;
    command.add_option("DATA", request.data, "An AMR file, or a folder with the recipe's files")->required();
    command.add_option("-o,--output", request.output, "The model folder; training resumes from its checkpoint")
        ->required();
    command.add_option("--from", options->from, "A generator to fine-tune: anything that --model takes")
        ->type_name("MODEL");
    command
        .add_option("--recipe", options->recipe,
                    R"(A shipped recipe or a file; by default "default", or "fine-tune" with --from)")
        ->type_name("NAME|FILE");
    request.roleReader = analysis::AnalyserSettings::shipped().roleReader;
    command
        .add_option("--role-reader", request.roleReader,
                    "The role reader that a checker learns from; by default the shipped one")
        ->type_name("DIR");
    CLI::Option* steps = command.add_option("--steps", options->steps, "Scale the recipe to this many steps")
                             ->check(CLI::Range(1, 10'000'000));
    command.add_option("--epochs", options->epochs, "Or to this many passes over the data")
        ->check(CLI::Range(0.001, 10'000.0))
        ->excludes(steps);
    command.add_option("--rate", options->rate, "Scale its learning rates to this peak")->check(CLI::PositiveNumber);
    command.add_option("--dev", request.dev, "An AMR file whose loss picks the weights to keep; repeatable")
        ->allow_extra_args(false);
    command.add_option("--dev-share", request.devShare, "Set this share of the sentences aside for that")
        ->check(CLI::Range(0.0, 0.5));
    command.add_option("--hold-out", request.holdOut, "An AMR or JSONL file whose sentences are left out; repeatable")
        ->allow_extra_args(false);
    declareNetworkOptions(command, request.runtime, request.source);
    return [options] { return train(*options); };
}

} // namespace amrlens::app
