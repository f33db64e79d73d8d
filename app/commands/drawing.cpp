#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/window.h"

namespace amrlens::app {

Action renderCommand(CLI::App& command) {
    struct Options {
        std::filesystem::path file;
        std::filesystem::path output;
        std::string entry;
        bool dark = false;
    };
    auto options = std::make_shared<Options>();
    command.add_option("FILE", options->file, "An AMR file")->required();
    command.add_option("--entry", options->entry, "Its ::id; by default the first entry")->type_name("ID");
    command.add_option("-o,--output", options->output, "The picture")
        ->type_name("OUT.{svg,pdf,png}")
        ->required()
        ->check([](const std::string& name) {
            return isPictureName(name) ? "" : "the name must end in .svg, .pdf or .png";
        });
    command.add_flag("--dark", options->dark, "Light on dark, for slides");
    return [options] {
        const std::vector<amr::Entry> entries = amr::readCorpusFile(options->file);
        const auto entry =
            options->entry.empty() ? entries.begin() : std::ranges::find(entries, options->entry, &amr::Entry::id);
        if (entry == entries.end())
            throw std::runtime_error(options->file.string() + ": no entry has the id " + options->entry);
        if (const auto same = std::ranges::count(entries, options->entry, &amr::Entry::id); same > 1)
            printNote(
                describe(options->file, {entry->line, 1, "warning: several entries have this id; the first is drawn"}));
        printProblems(options->file, *entry);
        if (entry->graph.empty())
            return exitFailed;
        renderGraph(entry->graph, options->output, options->dark);
        return exitOk;
    };
}

Action windowCommand(CLI::App& program) {
    struct Options {
        std::filesystem::path file;
        std::string model = "default";
        AnalysisOptions analysis;
    };
    auto options = std::make_shared<Options>();
    analysis::AnalyserSettings& settings = options->analysis.settings;
    program.add_option("FILE", options->file, "An AMR file, a session or a study to open in the window")
        ->check([](const std::string& name) {
            return std::filesystem::exists(name) ? "" : name + " is neither a file nor a sub-command";
        });
    program.add_option("--model", options->model, "The window's model, as generate takes it")->type_name("MODEL");
    options->analysis.declareBeam(program);
    declareNetworkOptions(program, settings.runtime, settings.backbone);
    return [options] { return runWindow(options->file, options->analysis.settingsFor(options->model)); };
}

} // namespace amrlens::app
