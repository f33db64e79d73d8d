#include "app/commands/command.h"
#include "app/commands/console.h"
#include "model/teaching/results.h"

namespace amrlens::app {
namespace {

struct Options {
    std::filesystem::path folder;
    std::string model = "default";
    AnalysisOptions analysis;
};

int update(const Options& options) {
    const std::vector<teaching::Lesson> lessons = teaching::readLessons(options.folder);
    for (const teaching::Lesson& lesson : lessons) {
        if (!lesson.error.empty())
            printNote(lesson.error);
    }
    if (std::ranges::any_of(lessons, [](const teaching::Lesson& lesson) { return !lesson.error.empty(); }))
        return exitFailed;
    const auto open = [&](const std::string& name) {
        auto analyser = std::make_unique<analysis::Analyser>(
            options.analysis.settingsFor(name == "default" ? options.model : name), downloadMeter(), stopOnInterrupt());
        noteFlagging(*analyser);
        return analyser;
    };
    teaching::storeResults(options.folder, lessons, open, progressMeter("pages"), stopOnInterrupt());
    return exitOk;
}

} // namespace

Action lessonsCommand(CLI::App& command) {
    auto options = std::make_shared<Options>();
    command.require_subcommand(1);
    CLI::App* copying =
        command.add_subcommand("copy", "Put the shipped lessons into a new folder, to make them your own");
    CLI::App* updating =
        command.add_subcommand("update", "Check a folder's lessons, and store what the models make of their graphs");
    for (CLI::App* sub : {copying, updating})
        sub->add_option("FOLDER", options->folder)->required();
    updating->add_option("--model", options->model, "In place of \"default\"")->type_name("MODEL");
    options->analysis.declare(*updating);
    return [=] {
        if (updating->parsed())
            return update(*options);
        teaching::copyShippedLessons(options->folder);
        return exitOk;
    };
}

} // namespace amrlens::app
