#include "model/analysis/experiment.h"
#include "app/commands/command.h"
#include "app/commands/console.h"
#include "model/exchange/exports.h"

#include <sstream>

namespace amrlens::app {
namespace {

struct Options {
    std::filesystem::path data;
    analysis::Experiment experiment;
    std::string against = "base";
    metrics::Settings scoring;
    AnalysisOptions analysis;
};

int run(Options& options, bool hasPreset) {
    analysis::Experiment& experiment = options.experiment;
    experiment.data = analysis::Splits::in(options.data);
    experiment.analysis = options.analysis.settings;
    if (experiment.data.isLdc && !hasPreset)
        options.scoring.preset = metrics::Preset::Paper;
    const metrics::Scorer scorer(options.scoring);
    const std::filesystem::path file = experiment.run(
        trainingLog(),
        {.batch = options.analysis.batch, .progress = progressMeter("entries"), .stop = stopOnInterrupt()});

    session::Session session = session::Session::open(file);
    const std::vector<session::System> systems = session.systems();
    exchange::Request request;
    request.against = std::ranges::count(systems, options.against, &session::System::name) > 0 ? options.against
                                                                                               : systems.front().name;
    request.system = systems.back().name;
    const exchange::Selection selection = exchange::select(session, request, scorer);
    std::ostringstream table;
    const analysis::Overview overview = selection.overview({});
    exchange::writeScoresMarkdown(table, selection, overview);
    exchange::writeStructureMarkdown(table << '\n', selection, overview);
    printLine(table.str() + '\n' + file.string());
    return exitOk;
}

} // namespace

Action experimentCommand(CLI::App& command) {
    auto options = std::make_shared<Options>();
    analysis::Experiment& experiment = options->experiment;
    command.add_option("DATA", options->data, "A folder with train, dev and test, or an unpacked LDC release")
        ->required();
    command
        .add_option("-o,--output", experiment.output,
                    "A folder for the models and the session; the same command resumes")
        ->required();
    command.add_option("--plan", experiment.plan, "The systems: experiment, encoders, encoders-paper, or a file")
        ->type_name("NAME|FILE")
        ->capture_default_str();
    command
        .add_option("--budget", experiment.budget,
                    "The recipe that they share; by default one-epoch, or paper for an LDC release")
        ->type_name("NAME|FILE");
    command.add_option("--only", experiment.only, "Only this system; repeatable")->allow_extra_args(false);
    command.add_option("--steps", experiment.steps, "Scale the budget to this many steps")
        ->check(CLI::Range(1, 10'000'000));
    command.add_flag("--on-dev", experiment.onDev, "Score the dev split, and leave the test split unseen");
    command.add_option("--against", options->against, "The system that the others are tested against")
        ->capture_default_str();
    declareScoring(command, options->scoring);
    options->analysis.declare(command);
    options->analysis.declareBeam(command);
    return [options, &command] { return run(*options, command.count("--preset") > 0); };
}

} // namespace amrlens::app
