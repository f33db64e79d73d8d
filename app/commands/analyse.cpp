#include "app/commands/command.h"
#include "app/commands/console.h"
#include "model/analysis/opened_model.h"
#include "model/analysis/session_filler.h"
#include "model/exchange/imports.h"

#include <set>

namespace amrlens::app {
namespace {

struct Options {
    std::filesystem::path file;
    std::filesystem::path session;
    std::vector<std::string> models;
    std::vector<std::string> systems;
    std::pair<std::size_t, std::size_t> shard{0, 1};
    AnalysisOptions analysis;
};

int analyse(const Options& options) {
    if (options.shard.second == 0 || options.shard.first > options.shard.second)
        throw CLI::ValidationError("--shard", "I/N needs an I from 0 to N, and an N of at least 1");
    const std::vector<amr::Entry> entries = amr::readCorpusFile(options.file);
    std::vector<std::pair<std::string, std::vector<std::string>>> imported;
    std::set<std::string> names;
    for (const std::string& system : options.systems) {
        const std::size_t equals = system.find('=');
        if (equals == 0 || equals == std::string::npos || !names.insert(system.substr(0, equals)).second)
            throw CLI::ValidationError("--system", "each needs its own NAME=TEXTFILE, not " + system);
        imported.emplace_back(system.substr(0, equals),
                              exchange::readOutputs(system.substr(equals + 1), amr::idsOf(entries)));
    }
    bool allWell = true;
    for (const amr::Entry& entry : entries) {
        printProblems(options.file, entry);
        allWell = allWell && !entry.error;
    }

    // With only imported systems, the default model reads them and writes nothing itself.
    const bool generating = !options.models.empty() || imported.empty();
    const std::vector<std::string> models =
        options.models.empty() ? std::vector<std::string>{"default"} : options.models;
    for (const std::string& model : models) {
        const analysis::AnalyserSettings settings = options.analysis.settingsFor(model);
        analysis::ModelOpener{settings.backbone, downloadMeter(), stopOnInterrupt()}.generator(settings.model);
        if (generating && !names.insert(settings.systemName()).second)
            throw CLI::ValidationError("--model", "two systems are called " + settings.systemName() + "; rename one");
    }
    analysis::SessionFiller filler(options.session, options.file, entries);
    const auto failed = [&](const amr::Problem& problem) {
        printNote(describe(options.file, problem));
        allWell = false;
    };
    for (const std::string& model : models) {
        const analysis::AnalyserSettings settings = options.analysis.settingsFor(model);
        const analysis::Analyser analyser(settings, downloadMeter(), stopOnInterrupt());
        noteFlagging(analyser);
        const auto fill = [&](const std::string& system, const std::vector<std::string>& sentences) {
            filler.fill(analyser, system, sentences,
                        {options.analysis.batch, options.shard, failed, progressMeter(system), stopOnInterrupt()});
        };
        if (generating)
            fill(settings.systemName(), {});
        for (const auto& [name, sentences] : std::exchange(imported, {}))
            fill(name, sentences);
    }
    printLine(options.session.string());
    return allWell ? exitOk : exitFailed;
}

} // namespace

Action analyseCommand(CLI::App& command) {
    auto options = std::make_shared<Options>();
    command.add_option("FILE", options->file, "An AMR file")->required();
    command.add_option("-o,--output", options->session, "The session; one for the same file is continued")
        ->type_name("SESSION.amrlens")
        ->required();
    command.add_option("--model", options->models, "A model that writes sentences; repeatable")
        ->type_name("MODEL")
        ->allow_extra_args(false);
    command.add_option("--system", options->systems, "Sentences to diagnose, one for each entry; repeatable")
        ->type_name("NAME=TEXTFILE")
        ->allow_extra_args(false);
    command
        .add_option("--shard", options->shard,
                    "Only every Nth entry, from the Ith; I runs from 0 or from 1, and merge joins the sessions")
        ->type_name("I/N")
        ->delimiter('/');
    options->analysis.declare(command);
    options->analysis.declareBeam(command);
    options->analysis.declareRerank(command);
    return [options] { return analyse(*options); };
}

} // namespace amrlens::app
