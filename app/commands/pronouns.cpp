#include "app/commands/command.h"
#include "app/commands/console.h"
#include "model/analysis/contrasts.h"
#include "model/metrics/agreement.h"
#include "model/text/markdown.h"

#include <format>

namespace amrlens::app {
namespace {

struct Options {
    std::filesystem::path file;
    std::filesystem::path references;
    std::filesystem::path variants;
    std::filesystem::path session;
    std::string model = "default";
    bool json = false;
    AnalysisOptions analysis;
};

void printAccuracy(const analysis::ContrastSet& set) {
    std::vector<std::vector<std::string>> rows{{"Contrast", "Pairs", "Right %", "95% interval"}};
    for (std::size_t kind = 0; kind < analysis::contrastNames.size(); ++kind) {
        int pairs = 0;
        int right = 0;
        for (const analysis::Contrast& contrast : set.contrasts) {
            if (static_cast<std::size_t>(contrast.kind) == kind && !std::isnan(contrast.margin)) {
                ++pairs;
                right += contrast.fails() ? 0 : 1;
            }
        }
        const auto [low, high] = metrics::shareInterval(right, pairs);
        if (pairs > 0)
            rows.push_back({std::string(analysis::contrastNames.at(kind)), std::to_string(pairs),
                            std::format("{:.1f}", 100.0 * right / pairs),
                            std::format("{:.1f} to {:.1f}", 100 * low, 100 * high)});
    }
    printLine(text::markdownTable(rows));
}

int run(const Options& options) {
    if (std::filesystem::exists(options.session))
        throw std::runtime_error(options.session.string() +
                                 ": this file exists; choose another name, or delete it first");
    analysis::AnalyserSettings settings = options.analysis.settingsFor(options.model);
    settings.textOnly = true;
    const text::Lexicon lexicon(settings.lexicon);
    analysis::ContrastSet set =
        options.variants.empty()
            ? analysis::ContrastSet::build(amr::readCorpusFile(options.file), lexicon)
            : analysis::ContrastSet::read(options.file, options.references, options.variants, lexicon);
    bool allWell = true;
    for (const amr::Entry& entry : set.entries) {
        printProblems(options.file, entry);
        allWell = allWell && !entry.error;
    }
    if (set.contrasts.empty())
        throw std::runtime_error(options.file.string() + ": no sentence has a pronoun that stands for a re-entrancy");

    const analysis::Analyser analyser(settings, downloadMeter(), stopOnInterrupt());
    set.score(analyser, progressMeter("pairs"), stopOnInterrupt());
    for (const analysis::Contrast& contrast : set.contrasts) {
        const amr::Entry& entry = set.entries[contrast.entry];
        if (std::isnan(contrast.margin)) {
            printNote(describe(options.file, {entry.line, 1, "this pair is too long for the model, and is left out"}));
            allWell = false;
        } else if (options.json) {
            printJson({{"id", entry.id},
                       {"kind", analysis::contrastNames.at(static_cast<std::size_t>(contrast.kind))},
                       {"reference", entry.sentence},
                       {"contrast", contrast.sentence},
                       {"margin", contrast.margin}});
        }
    }
    if (!options.json)
        printAccuracy(set);
    if (!options.session.empty())
        set.saveFailures(options.session, settings.systemName(), analyser.run());
    return allWell ? exitOk : exitFailed;
}

} // namespace

Action pronounsCommand(CLI::App& command) {
    auto options = std::make_shared<Options>();
    command.add_option("FILE", options->file, "An AMR file or, with --variants, anonymised graphs one to a line")
        ->required();
    command.add_option("--model", options->model, "As generate takes it")->type_name("MODEL");
    CLI::Option* references =
        command.add_option("--references", options->references, "The right sentence of each line")->type_name("FILE");
    references->needs(
        command.add_option("--variants", options->variants, "And the wrong one")->type_name("FILE")->needs(references));
    command.add_option("-o,--output", options->session, "A new session of the failures, for the window")
        ->type_name("SESSION.amrlens");
    command.add_flag("--json", options->json, "One JSON object for each pair, in place of the table");
    declareNetworkOptions(command, options->analysis.settings.runtime, options->analysis.settings.backbone);
    return [options] { return run(*options); };
}

} // namespace amrlens::app
