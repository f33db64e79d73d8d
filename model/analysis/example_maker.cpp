#include "model/analysis/example_maker.h"

#include "model/analysis/checker_examples.h"
#include "model/analysis/reader_examples.h"
#include "model/analysis/training_examples.h"
#include "model/analysis/variation.h"
#include "model/hub/resources.h"
#include "model/neural/vocabularies.h"
#include "model/neural/word_vocabulary.h"

namespace amrlens::analysis {
namespace {

constexpr int devUses = 6;
constexpr int largestPointerShift = 60;

/// Only their size counts, which is about that of the examples that will take their places.
std::vector<neural::Example> standIns(const std::vector<amr::Entry>& entries) {
    std::vector<neural::Example> examples(entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i)
        examples[i].output.resize(entries[i].graph.edges.size() + 1 + text::splitWords(entries[i].sentence).size());
    return examples;
}

} // namespace

ExampleMaker::ExampleMaker(const TrainingRequest& request, const Recipe& recipe, const OpenedModel& base,
                           const TrainingData& data, neural::TrainingJob& job)
    : m_request(request), m_recipe(recipe), m_data(data), m_job(job), m_positions(base.config.maxPositions),
      m_bpe(std::dynamic_pointer_cast<const text::Bpe>(base.tokeniser.get())),
      m_lexicon(hub::resourcesFolder() / "lexicon") {
    hub::ModelFolder& model = job.model;
    if (model.kind != hub::generatorKind) {
        if (!m_bpe)
            throw std::runtime_error("a " + model.kind + " needs a BART as its backbone");
        return;
    }
    if (request.from.empty() && model.linearisation == hub::Linearisation::Pointers) {
        std::vector<const amr::Graph*> graphs;
        graphs.reserve(data.entries.size());
        for (const amr::Entry& entry : data.entries)
            graphs.push_back(&entry.graph);
        model.addedTokens =
            neural::PointerVocabulary::choose(graphs, *base.tokeniser.get(), recipe.minCount, recipe.minCountSplit);
        model.roles = frequentRelations(graphs, recipe.minCount);
    }
    if (request.from.empty() && model.architecture.isStructural()) {
        std::vector<neural::WordVocabulary::Pair> pairs;
        pairs.reserve(data.entries.size());
        for (const amr::Entry& entry : data.entries)
            pairs.push_back({&entry.graph, targetOf(entry)});
        neural::WordVocabulary::choose(model, pairs, recipe.minCount);
    }
    m_vocabulary = neural::Vocabulary::create(model, base.config, base.tokeniser.get());
    job.addedTokenSeeds = m_vocabulary->seeds();
    job.givenTokens = static_cast<int>(m_vocabulary->frame().start.size());
}

std::string ExampleMaker::targetOf(const amr::Entry& entry) const {
    return m_recipe.cleansTargets ? targetSentence(entry) : entry.sentence;
}

neural::Example ExampleMaker::exampleOf(const amr::Graph& graph, const std::string& sentence) const {
    if (graph.size() > m_recipe.maxTokens)
        return {};
    return generatorExample(graph, sentence, *m_vocabulary, m_job.model, m_lexicon);
}

std::vector<neural::Example> ExampleMaker::operator()(const std::vector<amr::Entry>& entries) const {
    if (m_job.model.kind == hub::roleReaderKind)
        return readerExamples(entries, *m_bpe, m_lexicon, m_recipe.minCount, m_job.model.roles);
    if (m_job.model.kind == hub::checkerKind)
        return standIns(entries);
    std::vector<neural::Example> examples;
    examples.reserve(entries.size());
    for (const amr::Entry& entry : entries)
        examples.push_back(exampleOf(entry.graph, targetOf(entry)));
    return examples;
}

bool ExampleMaker::isUsable(const neural::Example& example) const {
    return example.tokens() <= m_recipe.maxTokens &&
           std::max(std::ssize(example.input), std::ssize(example.output)) <= m_positions &&
           !(example.output.empty() && example.relations.empty());
}

void ExampleMaker::vary(const std::vector<Variation>& variations, const std::stop_token& stop) const {
    const Renamer renamer(m_data.entries);
    std::mt19937 random(m_recipe.seed);
    const auto happens = [&](double chance) { return static_cast<double>(random()) < chance * std::mt19937::max(); };
    for (std::size_t step = 0; step < variations.size(); ++step) {
        hub::throwIfCancelled(stop);
        for (int& index : m_job.steps[step].examples) {
            const bool renames = happens(variations[step].names);
            const bool shuffles = happens(variations[step].branches);
            const bool shifts = happens(variations[step].pointers);
            if (!renames && !shuffles && !shifts)
                continue;
            amr::Graph graph = m_data.entries[index].graph;
            std::string sentence = targetOf(m_data.entries[index]);
            if (renames)
                renamer.rename(graph, sentence, random);
            neural::Example example = exampleOf(shuffles ? withBranchesShuffled(graph, random) : graph, sentence);
            if (shifts)
                m_vocabulary->shiftPointers(example.input, 1 + static_cast<int>(random() % largestPointerShift));
            if (!isUsable(example))
                continue;
            index = static_cast<int>(m_job.examples.size());
            m_job.examples.push_back(std::move(example));
        }
    }
}

void ExampleMaker::makeFaults(const TrainingObserver& observer, const std::stop_token& stop) const {
    hub::ModelFolder folder = hub::readModelFolder(m_request.roleReader, hub::roleReaderKind);
    if (folder.backbone.files != m_job.model.backbone.files)
        throw std::runtime_error(
            m_request.roleReader.string() +
            ": this role reader has another backbone than the checker; give one with --role-reader");
    const SentenceReader reader(std::move(folder), m_job.backbone, m_bpe, m_job.runtime, stop);
    m_job.model.roles = checkerRoles(m_data.entries, m_recipe.minCount);
    const CheckerExamples maker(reader, *m_bpe, m_lexicon, m_job.model.roles, m_recipe.seed);

    std::vector<std::vector<int*>> uses(m_data.entries.size());
    for (neural::TrainingStep& step : m_job.steps) {
        for (int& example : step.examples)
            uses[example].push_back(&example);
    }
    m_job.examples.clear();
    for (const auto& [name, indices] : m_data.sources) {
        observer.note("putting faults into " + name);
        std::vector<const amr::Entry*> own;
        std::vector<int> counts;
        for (const int index : indices) {
            own.push_back(&m_data.entries[index]);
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
    own.reserve(m_data.dev.size());
    for (const amr::Entry& entry : m_data.dev)
        own.push_back(&entry);
    m_job.devExamples.clear();
    for (std::vector<neural::Example>& made : maker.make(own, std::vector<int>(own.size(), devUses), stop))
        std::ranges::move(made, std::back_inserter(m_job.devExamples));
}

} // namespace amrlens::analysis
