#include "app/commands/command.h"
#include "app/commands/console.h"
#include "model/exchange/imports.h"
#include "model/hub/parallel.h"
#include "model/metrics/significance.h"

#include <nlohmann/json.hpp>

#include <format>

namespace amrlens::app {
namespace {

using Json = nlohmann::ordered_json;
using metrics::Metric;
using metrics::Statistics;

struct Options {
    std::filesystem::path references;
    std::vector<std::filesystem::path> outputs;
    std::vector<Metric> metrics;
    metrics::Settings settings;
    metrics::Trials trials;
    bool sentences = false;
    bool json = false;
};

/// For each system, the statistics of each sentence.
std::vector<std::vector<Statistics>> scoreAll(const Options& options, const metrics::Scorer& scorer) {
    const exchange::References references = exchange::readReferences(options.references);
    std::vector<std::vector<std::string>> systems;
    systems.reserve(options.outputs.size());
    for (const std::filesystem::path& file : options.outputs)
        systems.push_back(exchange::readOutputs(file, references.ids));
    std::vector result(systems.size(), std::vector<Statistics>(references.ids.size()));
    hub::inParallel(references.ids.size(), [&](std::size_t line) {
        std::vector<std::string_view> sentences;
        sentences.reserve(systems.size());
        for (const std::vector<std::string>& system : systems)
            sentences.emplace_back(system[line]);
        for (std::size_t system = 0;
             const Statistics& found : scorer.score(references.sentences[line], sentences, options.metrics))
            result[system++][line] = found;
    });
    return result;
}

Json describe(const Options& options, const metrics::Scorer& scorer, std::span<const Statistics> sentences,
              const std::array<metrics::Comparison, 3>* comparisons, Json json) {
    Statistics total;
    for (const Statistics& sentence : sentences)
        total += sentence;
    for (const Metric metric : options.metrics)
        json[nameOf(metric)] = total.corpus(metric);
    for (const Metric metric : options.metrics) {
        json["signature"][nameOf(metric)] = scorer.signature(metric);
        if (comparisons) {
            const metrics::Comparison& test = comparisons->at(static_cast<std::size_t>(metric));
            json["significance"][nameOf(metric)] = {{"interval", {test.interval.low, test.interval.high}},
                                                    {"difference", {test.difference.low, test.difference.high}},
                                                    {"bootstrap_p", test.bootstrapP},
                                                    {"randomisation_p", test.randomisationP}};
        }
        for (std::size_t line = 0; options.sentences && line < sentences.size(); ++line)
            json["sentences"][line][nameOf(metric)] = sentences[line].sentence(metric);
    }
    return json;
}

void printPlain(const Json& json, bool isBaseline) {
    for (const auto& [name, signature] : json["signature"].items()) {
        std::string line =
            std::format("{}\t{}\t{:.2f}", json["system"].get<std::string>(), name, json[name].get<double>());
        if (json.contains("significance")) {
            const Json& test = json["significance"][name];
            line += std::format("\t[{:.2f}, {:.2f}]\t", test["interval"][0].get<double>(),
                                test["interval"][1].get<double>());
            line += isBaseline ? "baseline"
                               : std::format("p = {:.4f} (bootstrap), {:.4f} (randomisation)",
                                             test["bootstrap_p"].get<double>(), test["randomisation_p"].get<double>());
        }
        printLine(line + '\t' + signature.get<std::string>());
    }
}

int score(Options& options) {
    if (options.metrics.empty())
        options.metrics.assign(metrics::allMetrics.begin(), metrics::allMetrics.end());
    const metrics::Scorer scorer(options.settings);
    const std::vector<std::vector<Statistics>> systems = scoreAll(options, scorer);
    const auto comparisons =
        systems.size() > 1 ? metrics::compare(systems, 0, options.trials) : decltype(metrics::compare(systems, 0))();
    for (std::size_t i = 0; i < systems.size(); ++i) {
        const Json json = describe(options, scorer, systems[i], comparisons.empty() ? nullptr : &comparisons[i],
                                   {{"system", options.outputs[i].string()}});
        if (options.json)
            printJson(json);
        else
            printPlain(json, i == 0);
    }
    return exitOk;
}

} // namespace

Action scoreCommand(CLI::App& command) {
    auto options = std::make_shared<Options>();
    command.add_option("--references", options->references, "One sentence a line, or an AMR file")->required();
    command.add_option("--outputs", options->outputs, "A system's sentences; several are tested against the first")
        ->required();
    std::map<std::string, Metric> names;
    for (const Metric metric : metrics::allMetrics)
        names.emplace(nameOf(metric), metric);
    command.add_option("--metric", options->metrics, "Only this one; repeatable")
        ->transform(CLI::CheckedTransformer(names).description(""))
        ->type_name("bleu|chrf++|meteor");
    declareScoring(command, options->settings);
    command.add_option("--seed", options->trials.seed, "Of the significance tests")->capture_default_str();
    CLI::Option* json = command.add_flag("--json", options->json, "One JSON object for each system");
    command.add_flag("--sentences", options->sentences, "Add each sentence's scores")->needs(json);
    return [options] { return score(*options); };
}

} // namespace amrlens::app
