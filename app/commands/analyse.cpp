#include "app/commands/command.h"
#include "app/commands/console.h"
#include "model/exchange/imports.h"
#include "model/session/session.h"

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

/// A corpus and the session that receives its outputs.
class Destination {
public:
    Destination(const Options& options, const std::vector<amr::Entry>& entries)
        : m_options(options), m_entries(entries), m_session(session::Session::openOrCreate(options.session)) {
        if (m_session.countEntries() == 0)
            m_session.addEntries(options.file.filename().string(), entries);
        const auto textOf = [](const session::EntrySummary& entry) -> const std::string& { return entry.record.text; };
        if (!std::ranges::equal(m_session.entrySummaries(), entries, {}, textOf, &amr::Entry::text))
            throw std::runtime_error(options.session.string() + ": this session holds other entries than " +
                                     options.file.string() + "; choose another name, or delete it first");
    }

    /// Adds what the session lacks of one system: the given sentences or, without any, the model's own.
    /// Returns whether every graph got a diagnosis.
    bool fill(const analysis::Analyser& analyser, const std::string& system,
              const std::vector<std::string>& sentences) {
        const session::Id run = m_session.runFor(
            system, sentences.empty() ? session::SystemKind::Model : session::SystemKind::Imported, analyser.run());
        const std::vector<session::EntrySummary> known = m_session.entrySummaries();
        const auto [shard, shards] = m_options.shard;
        std::vector<analysis::Task> tasks;
        std::vector<std::size_t> rows;
        for (std::size_t row = 0; row < m_entries.size(); ++row) {
            const auto isDone = [&](const session::OutputSummary& output) {
                return output.run == run && !output.failed && (sentences.empty() || output.text == sentences[row]);
            };
            if (m_entries[row].graph.empty() || (row + 1) % shards != shard % shards ||
                std::ranges::any_of(known[row].outputs, isDone))
                continue;
            tasks.push_back({&m_entries[row].graph, sentences.empty() ? std::nullopt : std::optional(sentences[row])});
            rows.push_back(row);
        }

        bool allWell = true;
        const hub::Progress meter = progressMeter(system);
        const auto store = [&](std::size_t index, std::vector<session::Output> outputs) {
            std::vector<session::NewOutput> added;
            for (session::Output& output : outputs) {
                const std::size_t row = rows[index++];
                if (!output.error.empty())
                    printNote(describe(m_options.file, {m_entries[row].line, 1, output.error}));
                allWell = allWell && output.error.empty();
                added.push_back({known[row].record.revision, m_entries[row].graph, std::move(output)});
            }
            m_session.addOutputs(run, added);
            meter(static_cast<std::int64_t>(index), std::ssize(tasks));
        };
        analysis::analyseInBatches(analyser, tasks, m_options.analysis.batch, store, stopOnInterrupt());
        return allWell;
    }

private:
    const Options& m_options;
    const std::vector<amr::Entry>& m_entries;
    session::Session m_session;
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
        hub::readModelFolder(settings.model, hub::generatorKind);
        if (generating && !names.insert(settings.systemName()).second)
            throw CLI::ValidationError("--model", "two systems are called " + settings.systemName() + "; rename one");
    }
    Destination destination(options, entries);
    for (const std::string& model : models) {
        const analysis::AnalyserSettings settings = options.analysis.settingsFor(model);
        const analysis::Analyser analyser(settings, downloadMeter());
        if (generating)
            allWell = destination.fill(analyser, settings.systemName(), {}) && allWell;
        for (const auto& [name, sentences] : std::exchange(imported, {}))
            allWell = destination.fill(analyser, name, sentences) && allWell;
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
        ->type_name("NAME|DIR")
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
    return [options] { return analyse(*options); };
}

} // namespace amrlens::app
