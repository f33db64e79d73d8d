#include "model/analysis/training_run.h"

#include "model/analysis/checker_examples.h"
#include "model/analysis/reader_examples.h"
#include "model/analysis/training_examples.h"
#include "model/hub/checksum.h"
#include "model/text/files.h"
#include "model/text/unicode.h"

#include <format>
#include <unordered_set>

namespace amrlens::analysis {
namespace {

namespace fs = std::filesystem;

/// Spelling keys, so that a held-out sentence is known however it is tokenised.
std::unordered_set<std::string> heldOutSentences(const std::vector<fs::path>& files) {
    std::unordered_set<std::string> keys;
    for (const fs::path& file : files) {
        if (file.extension() != ".jsonl") {
            for (const amr::Entry& entry : amr::readCorpusFile(file))
                keys.insert(text::spellingKey(entry.sentence));
            continue;
        }
        const std::string lines = text::readTextFile(file);
        for (const std::string_view line : text::split(lines, '\n')) {
            const auto json = nlohmann::json::parse(line, nullptr, false);
            if (json.contains("text") && json["text"].is_string())
                keys.insert(text::spellingKey(json["text"].get<std::string>()));
            else if (!text::trimmed(line).empty())
                throw std::runtime_error(file.string() + R"(: each line must be a JSON object with a "text")");
        }
    }
    return keys;
}

/// The entries of a file that have a graph and a sentence.
std::vector<amr::Entry> readPairs(const fs::path& file, const TrainingObserver& observer) {
    std::vector<amr::Entry> entries = amr::readCorpusFile(file);
    std::erase_if(entries, [&](const amr::Entry& entry) {
        const bool usable = !entry.graph.empty() && !text::spellingKey(entry.sentence).empty();
        if (!usable)
            observer.skipped(file,
                             entry.error.value_or(amr::Problem{entry.line, 1, "a graph and a sentence are needed"}));
        return !usable;
    });
    return entries;
}

/// The sentence's fixed place between 0 and 1; see Recipe::Stage::part.
double placeOf(const amr::Entry& entry) {
    return std::stoi(hub::sha256(text::spellingKey(entry.sentence)).substr(0, 4), nullptr, 16) / 65536.0;
}

/// Makes one example of each entry. The first call, with the training entries, settles the model's vocabulary.
class ExampleMaker {
public:
    ExampleMaker(const TrainingRequest& request, neural::TrainingJob& job)
        : m_request(request), m_recipe(request.recipe), m_job(job),
          m_bpe(std::make_shared<const text::Bpe>(request.backbone)), m_lexicon(request.lexicon) {}

    std::vector<neural::Example> operator()(const std::vector<amr::Entry>& entries) {
        hub::ModelFolder& model = m_job.model;
        if (model.kind == hub::roleReaderKind)
            return readerExamples(entries, *m_bpe, m_lexicon, m_recipe.minCount, model.roles);
        if (model.kind == hub::checkerKind)
            return standIns(entries);
        if (model.addedTokens.empty()) {
            std::vector<const amr::Graph*> graphs;
            graphs.reserve(entries.size());
            for (const amr::Entry& entry : entries)
                graphs.push_back(&entry.graph);
            model.addedTokens = neural::Vocabulary::choose(graphs, *m_bpe, m_recipe.minCount, m_recipe.minCountSplit);
            model.roles = frequentRelations(graphs, m_recipe.minCount);
        }
        const neural::Vocabulary vocabulary(m_bpe, model.addedTokens);
        m_job.addedTokenSeeds = vocabulary.seeds();
        std::vector<neural::Example> examples;
        examples.reserve(entries.size());
        for (const amr::Entry& entry : entries) {
            examples.push_back(
                entry.graph.size() > m_recipe.maxTokens
                    ? neural::Example()
                    : generatorExample(entry.graph, targetSentence(entry), vocabulary, model.roles, m_lexicon));
        }
        return examples;
    }

    bool isUsable(const neural::Example& example) const {
        return example.tokens() <= m_recipe.maxTokens && !(example.output.empty() && example.relations.empty());
    }

    /// A checker never sees an example twice: each use of an entry in the plan gets its own, with other faults.
    void makeFaults(const std::vector<amr::Entry>& entries, const std::map<std::string, std::vector<int>>& sources,
                    const std::vector<amr::Entry>& dev, const TrainingObserver& observer, const std::stop_token& stop) {
        hub::ModelFolder folder = hub::readModelFolder(m_request.roleReader, hub::roleReaderKind);
        if (folder.backbone.files != m_job.model.backbone.files)
            throw std::runtime_error(
                m_request.roleReader.string() +
                ": this role reader has another backbone than the checker; give one with --role-reader");
        const SentenceReader reader(std::move(folder), m_request.backbone, m_bpe, m_job.runtime, stop);
        m_job.model.roles = checkerRoles(entries, m_recipe.minCount);
        const CheckerExamples maker(reader, *m_bpe, m_lexicon, m_job.model.roles, m_recipe.seed);

        std::vector<std::vector<int*>> uses(entries.size());
        for (neural::TrainingStep& step : m_job.steps) {
            for (int& example : step.examples)
                uses[example].push_back(&example);
        }
        m_job.examples.clear();
        for (const auto& [name, indices] : sources) {
            observer.note("putting faults into " + name);
            std::vector<const amr::Entry*> own;
            std::vector<int> counts;
            for (const int index : indices) {
                own.push_back(&entries[index]);
                counts.push_back(static_cast<int>(uses[index].size()));
            }
            std::vector<std::vector<neural::Example>> made = maker.make(own, counts, stop);
            for (std::size_t i = 0; i < made.size(); ++i) {
                for (std::size_t use = 0; use < made[i].size(); ++use) {
                    *uses[indices[i]][use] = static_cast<int>(m_job.examples.size());
                    m_job.examples.push_back(std::move(made[i][use]));
                }
            }
        }
        std::vector<const amr::Entry*> own;
        own.reserve(dev.size());
        for (const amr::Entry& entry : dev)
            own.push_back(&entry);
        m_job.devExamples.clear();
        for (std::vector<neural::Example>& made : maker.make(own, std::vector<int>(own.size(), devUses), stop))
            std::ranges::move(made, std::back_inserter(m_job.devExamples));
    }

private:
    static constexpr int devUses = 6;

    /// Only their size counts, which is about that of the examples that will take their places.
    static std::vector<neural::Example> standIns(const std::vector<amr::Entry>& entries) {
        std::vector<neural::Example> examples(entries.size());
        for (std::size_t i = 0; i < entries.size(); ++i)
            examples[i].output.resize(entries[i].graph.edges.size() + 1 + text::splitWords(entries[i].sentence).size());
        return examples;
    }

    const TrainingRequest& m_request;
    const Recipe& m_recipe;
    neural::TrainingJob& m_job;
    std::shared_ptr<const text::Bpe> m_bpe;
    text::Lexicon m_lexicon;
};

std::string modelCard(const hub::ModelFolder& model, const nlohmann::json& record) {
    const std::string shape = model.kind == hub::checkerKind
                                  ? "a graph network over the embeddings of"
                                  : std::format("rank-{} adapters for", model.architecture.rank);
    std::string card = std::format("# {}\n\nAn amrlens {}: {} `{}`. `model.json` has the settings.\n\n"
                                   "| Training file | Pairs |\n|---|---|\n",
                                   model.name, model.kind, shape, model.backbone.name);
    for (const auto& [name, count] : record["pairs"].items())
        card += std::format("| `{}` | {} |\n", name, count.dump());
    return card;
}

} // namespace

void runTraining(const TrainingRequest& request, const TrainingObserver& observer, const std::stop_token& stop) {
    Recipe recipe = request.recipe;
    const bool oneFile = !fs::is_directory(request.data);
    std::map<std::string, std::vector<int>> sources;
    for (Recipe::Stage& stage : recipe.stages) {
        if (oneFile)
            stage.sources = {{request.data.filename().string(), 1}};
        for (const auto& [name, times] : stage.sources)
            sources[name];
    }

    const std::unordered_set<std::string> heldOut = heldOutSentences(request.holdOut);
    std::size_t heldOutCount = 0;
    std::vector<amr::Entry> entries;
    for (auto& [name, indices] : sources) {
        std::vector<amr::Entry> pairs = readPairs(oneFile ? request.data : request.data / name, observer);
        heldOutCount += std::erase_if(
            pairs, [&](const amr::Entry& entry) { return heldOut.contains(text::spellingKey(entry.sentence)); });
        for (amr::Entry& entry : pairs) {
            indices.push_back(static_cast<int>(entries.size()));
            entries.push_back(std::move(entry));
        }
    }

    neural::TrainingJob job;
    job.model = recipe.model;
    job.model.path = request.output;
    job.backbone = request.backbone;
    job.checkpoint = request.output / "checkpoint.safetensors";
    job.runtime = request.runtime.resolved();
    job.lossWeights = recipe.lossWeights;
    job.dropout = recipe.dropout;
    if (fs::exists(job.model.weights()) && !fs::exists(job.checkpoint))
        throw std::runtime_error(request.output.string() + ": this folder already holds a model; choose another");

    ExampleMaker makeExamples(request, job);
    job.examples = makeExamples(entries);
    std::vector<amr::Entry> dev;
    for (const fs::path& file : request.dev)
        std::ranges::move(readPairs(file, observer), std::back_inserter(dev));
    std::ranges::copy_if(makeExamples(dev), std::back_inserter(job.devExamples),
                         [&](const neural::Example& example) { return makeExamples.isUsable(example); });
    nlohmann::json record = recipe.settings();
    std::size_t usable = 0;
    for (auto& [name, indices] : sources) {
        std::erase_if(indices, [&](int index) { return !makeExamples.isUsable(job.examples[index]); });
        record["pairs"][name] = indices.size();
        usable += indices.size();
    }
    record["held_out"] = heldOutCount;
    record["precision"] = job.runtime.precisionName();
    std::vector<double> places;
    std::ranges::transform(entries, std::back_inserter(places), placeOf);
    job.steps = planSteps(recipe, sources, job.examples, places);
    std::size_t seen = 0;
    for (const neural::TrainingStep& step : job.steps)
        seen += step.examples.size();
    record["pairs_seen"] = seen;
    observer.note(std::format(
        "{} pairs ({} held out, {} too long or unaligned), {} added tokens; {} steps over {} pairs on {} in {}", usable,
        heldOutCount, entries.size() - usable, job.model.addedTokens.size(), job.steps.size(), seen,
        job.runtime.deviceName(), job.runtime.precisionName()));

    if (job.model.kind == hub::checkerKind) {
        makeExamples.makeFaults(entries, sources, dev, observer, stop);
        job.checkpointEvery = job.devEvery;
    }

    fs::create_directories(request.output);
    neural::train(job, observer.report, stop);
    hub::writeModelFolder(job.model, record);
    if (!fs::exists(request.output / "README.md"))
        text::replaceFile(request.output / "README.md", modelCard(job.model, record));
}

} // namespace amrlens::analysis
