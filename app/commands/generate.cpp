#include "app/commands/command.h"
#include "app/commands/console.h"
#include "model/exchange/imports.h"
#include "model/exchange/output_json.h"

#include <format>

namespace amrlens::app {
namespace {

struct Options {
    std::filesystem::path file;
    std::filesystem::path sentences;
    std::string model = "default";
    bool diagnosing = false;
    bool json = false;
    float threshold = diagnosis::flagThreshold;
    AnalysisOptions analysis;
};

std::string flagsOnOneLine(const amr::Entry& entry, const session::Output& output, float threshold) {
    std::string line = entry.id;
    for (const diagnosis::Finding& finding : output.diagnosis.findings) {
        if (finding.isFlag(threshold))
            line +=
                std::format("\t{} ({:.0f}%): {}", nameOf(finding.type()), 100 * finding.confidence, finding.reason());
    }
    return line;
}

/// Prints one entry's line, and returns whether all went well with it.
bool print(const Options& options, const amr::Entry& entry, const session::Output& output, const session::Run& run) {
    printProblems(options.file, entry);
    std::string error = entry.error ? describe(options.file, *entry.error) : "";
    if (error.empty() && !output.error.empty()) {
        error = describe(options.file, {entry.line, 1, output.error});
        printNote(error);
    }
    if (options.json) {
        nlohmann::ordered_json json{
            {"id", entry.id}, {"text", output.text}, {"input_ids", output.inputIds}, {"output_ids", output.outputIds}};
        if (!options.analysis.settings.textOnly)
            exchange::addDiagnosis(json, entry.graph, output, run.heatSource, options.threshold);
        if (!error.empty())
            json["error"] = error;
        printJson(json);
    } else if (options.diagnosing) {
        printLine(error.empty() ? flagsOnOneLine(entry, output, options.threshold) : entry.id + "\terror: " + error);
    } else {
        printLine(output.text);
    }
    return error.empty();
}

int run(Options& options) {
    std::vector<amr::Entry> entries = amr::readCorpusFile(options.file);
    std::vector<std::string> sentences;
    if (!options.sentences.empty())
        sentences = exchange::readOutputs(options.sentences, amr::idsOf(entries));
    std::vector<analysis::Task> tasks;
    for (amr::Entry& entry : entries) {
        analysis::Task task{&entry.graph, {}};
        if (options.diagnosing)
            task.sentence = sentences.empty() ? entry.sentence : sentences[tasks.size()];
        if (options.diagnosing && sentences.empty() && entry.sentence.empty() && !entry.graph.empty()) {
            entry.error = {entry.line, 1, "this entry has no ::snt to diagnose; give sentences with --outputs"};
            entry.graph = {};
        }
        tasks.push_back(std::move(task));
    }
    // Plain lines have no room for a diagnosis, so they do not pay for one.
    if (!options.diagnosing && !options.json)
        options.analysis.settings.textOnly = true;

    const analysis::Analyser analyser(options.analysis.settingsFor(options.model), downloadMeter());
    noteFlagging(analyser);
    const hub::Progress meter = progressMeter("entries");
    int status = exitOk;
    analysis::analyseInBatches(
        analyser, tasks, options.analysis.batch, [&](std::size_t index, const std::vector<session::Output>& outputs) {
            for (const session::Output& output : outputs)
                status = print(options, entries[index++], output, analyser.run()) ? status : exitFailed;
            meter(static_cast<std::int64_t>(index), std::ssize(entries));
        });
    return status;
}

std::shared_ptr<Options> declare(CLI::App& command) {
    auto options = std::make_shared<Options>();
    command.add_option("FILE", options->file, "An AMR file")->required();
    command
        .add_option("--model", options->model,
                    "A name that \"models\" lists, a folder, a checkpoint file or a Hugging Face name")
        ->type_name("MODEL");
    command.add_flag("--json", options->json, "One JSON object a line, with flags, alignment and coverage");
    declareThreshold(command, options->threshold);
    options->analysis.declare(command);
    return options;
}

} // namespace

Action generateCommand(CLI::App& command) {
    const std::shared_ptr<Options> options = declare(command);
    options->analysis.declareBeam(command);
    options->analysis.declareRerank(command);
    command.add_flag("--text-only", options->analysis.settings.textOnly, "Leave out flags, alignment and coverage");
    return [options] { return run(*options); };
}

Action diagnoseCommand(CLI::App& command) {
    const std::shared_ptr<Options> options = declare(command);
    options->diagnosing = true;
    command.add_option("--outputs", options->sentences, "A sentence for each entry; by default each entry's own")
        ->type_name("TEXTFILE");
    return [options] { return run(*options); };
}

} // namespace amrlens::app
