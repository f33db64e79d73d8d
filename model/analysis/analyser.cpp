#include "model/analysis/analyser.h"

#include "model/analysis/coverage_goal.h"
#include "model/hub/resources.h"

#include <nlohmann/json.hpp>

#include <format>
#include <future>

namespace amrlens::analysis {
namespace {

/// A word's attention is the mean of its subwords'; a node's is the sum over its concept and pointers.
diagnosis::Heat heatOf(const amr::Graph& graph, const neural::GraphInput& input, const text::Subwords& sentence,
                       const std::vector<text::Word>& words, const neural::Matrix& attention) {
    const std::vector<text::Span> tokens = text::tokensOfEachWord(sentence.spans, words);
    diagnosis::Heat heat{static_cast<int>(tokens.size()), std::vector<float>(tokens.size() * graph.size())};
    for (std::size_t word = 0; word < tokens.size(); ++word) {
        for (int token = tokens[word].begin; token < tokens[word].end; ++token) {
            // Row 0 writes <s>, so row i + 1 writes the sentence's subword i.
            const std::span<const float> row = attention.row(token + 1);
            for (std::size_t column = 0; column < row.size(); ++column) {
                if (const int node = input.nodeOfToken[column]; node != amr::none)
                    heat.values[(node * tokens.size()) + word] += row[column] / static_cast<float>(tokens[word].size());
            }
        }
    }
    return heat;
}

std::string tooLong(std::string_view what, std::size_t tokens, int limit) {
    return std::format("the {} takes {} tokens, and the model reads at most {}", what, tokens, limit);
}

const char* heatSourceOf(const hub::Architecture& architecture) {
    if (!architecture.coverage)
        return "cross-attention";
    return architecture.guided ? "guided-coverage" : "coverage";
}

} // namespace

/// One task on its way through the models.
struct Analyser::Work {
    const amr::Graph* graph;
    session::Output* output;
    neural::GraphInput input;
    text::Subwords sentence;
    neural::Matrix attention;
};

AnalyserSettings AnalyserSettings::shipped() {
    const std::filesystem::path resources = hub::resourcesFolder();
    AnalyserSettings settings;
    settings.model = resources / "models" / "default";
    settings.roleReader = resources / "models" / "role-reader";
    settings.checker = resources / "models" / "checker";
    settings.lexicon = resources / "lexicon";
    return settings;
}

std::string AnalyserSettings::systemName() const {
    return (std::filesystem::absolute(model) / "").lexically_normal().parent_path().filename().string();
}

Analyser::Analyser(const AnalyserSettings& settings, const hub::Progress& download, const std::stop_token& stop)
    : m_runtime(settings.runtime.resolved()), m_lexicon(settings.lexicon) {
    const hub::ModelFolder model = hub::readModelFolder(settings.model, hub::generatorKind);
    const std::filesystem::path backbone = hub::fetchBackbone(model.backbone, settings.backbone, download, stop);
    auto tokeniser = std::async(std::launch::async, [&] { return std::make_shared<const text::Bpe>(backbone); });
    m_generator = std::make_unique<neural::Generator>(model, backbone, m_runtime, stop);
    const std::shared_ptr<const text::Bpe> bpe = tokeniser.get();
    m_vocabulary = std::make_unique<neural::Vocabulary>(bpe, model.addedTokens);
    m_search = {.beams = settings.beams, .withAttention = !settings.textOnly};
    m_steered = model.decoding.coverageReward != 0 || model.decoding.repetitionCost != 0;
    nlohmann::json searchSettings = hub::toJson(model.decoding);
    searchSettings.update(
        {{"beams", m_search.beams}, {"device", m_runtime.deviceName()}, {"precision", m_runtime.precisionName()}});
    m_run = {.model = model.name,
             .modelSha256 = model.weightsSha256,
             .settings = searchSettings.dump(),
             .heatSource = heatSourceOf(model.architecture),
             .detector = {}};
    if (settings.textOnly)
        return;

    // The flags' models need not have the generator's backbone.
    const auto locate = [&](const std::filesystem::path& folder, std::string_view kind) {
        Critic::Model part{hub::readModelFolder(folder, kind), backbone, bpe};
        if (part.folder.backbone.files != model.backbone.files) {
            hub::BackboneSource hubOnly = settings.backbone;
            hubOnly.folder.clear();
            part.backbone = hub::fetchBackbone(part.folder.backbone, hubOnly, download, stop);
            part.bpe = std::make_shared<const text::Bpe>(part.backbone);
        }
        return part;
    };
    const Critic::Model reader = locate(settings.roleReader, hub::roleReaderKind);
    const Critic::Model checker = locate(settings.checker, hub::checkerKind);
    m_critic = std::make_unique<Critic>(reader, checker, m_lexicon, m_runtime, stop);
    m_run.detector =
        std::format("{} {} {}", diagnosis::detectorVersion, reader.folder.weightsSha256, checker.folder.weightsSha256);
}

Analyser::Work Analyser::prepare(const Task& task, session::Output& output) const {
    const int limit = m_generator->maxTokens();
    Work work{task.graph, &output, m_vocabulary->encode(*task.graph), m_vocabulary->bpe().encode(output.text), {}};
    const text::TokenIds framed = neural::framedOutput(work.sentence.ids);
    if (std::ssize(work.input.ids) > limit) {
        output.error = tooLong("graph", work.input.ids.size(), limit);
    } else if (std::ssize(framed) > limit) {
        output.error = tooLong("sentence", framed.size(), limit);
    } else {
        output.inputIds = work.input.ids;
        output.outputIds = framed;
    }
    return work;
}

std::vector<session::Output> Analyser::analyse(std::span<const Task> tasks, const std::stop_token& stop) const {
    std::vector<session::Output> outputs(tasks.size());
    std::vector<Work> works;
    works.reserve(tasks.size());
    std::vector<Work*> unwritten;
    std::vector<Work*> given;
    for (std::size_t i = 0; i < tasks.size(); ++i) {
        const Task& task = tasks[i];
        outputs[i].text = task.sentence.value_or("");
        if (task.graph->empty())
            continue;
        Work& work = works.emplace_back(prepare(task, outputs[i]));
        if (!outputs[i].error.empty()) {
            works.pop_back();
        } else if (task.isPrefix) {
            neural::SearchOptions options = m_search;
            options.prefix = work.sentence.ids;
            write({&work}, options, stop);
        } else {
            (task.sentence ? given : unwritten).push_back(&work);
        }
    }
    if (!unwritten.empty())
        write(unwritten, m_search, stop);
    if (m_critic && !given.empty())
        follow(given, stop);
    if (m_critic && !works.empty())
        diagnose(works, stop);
    return outputs;
}

Explanation Analyser::explain(const amr::Graph& graph, const std::string& sentence, const std::stop_token& stop) const {
    constexpr int choices = 6;
    session::Output output{sentence, {}, {}, {}, {}};
    Work work = prepare({&graph, sentence}, output);
    if (!output.error.empty())
        throw std::runtime_error(output.error);
    const text::Bpe& bpe = m_vocabulary->bpe();
    const neural::Trace trace = m_generator->trace(output.inputIds, output.outputIds, choices);
    Explanation result;
    for (const int id : output.inputIds)
        result.input.push_back(m_vocabulary->spelling(id));
    // Row 0 writes <s>.
    for (std::size_t row = 1; row + 1 < output.outputIds.size(); ++row) {
        const int id = output.outputIds[row + 1];
        const int offset =
            row <= work.sentence.spans.size() ? work.sentence.spans[row - 1].begin : static_cast<int>(sentence.size());
        result.steps.push_back({{bpe.spelling(id), trace.probabilities[row]}, offset, {}});
        for (std::size_t i = row * choices; i < (row + 1) * choices; ++i) {
            if (trace.bestTokens[i] != id)
                result.steps.back().alternatives.push_back(
                    {bpe.spelling(trace.bestTokens[i]), trace.bestProbabilities.values[i]});
        }
    }
    const std::vector<text::Word> words = text::splitWords(sentence);
    result.headsPerLayer = trace.headsPerLayer;
    for (const neural::Matrix& head : trace.heads)
        result.heads.push_back(heatOf(graph, work.input, work.sentence, words, head));
    const std::vector<neural::Generated> found = search({&work}, {.beams = m_search.beams}, stop);
    for (const auto& [ids, score] : found.front().hypotheses)
        result.candidates.push_back({bpe.decode(ids).text, score});
    return result;
}

std::vector<neural::Generated> Analyser::search(const std::vector<Work*>& works, const neural::SearchOptions& options,
                                                const std::stop_token& stop) const {
    std::vector<text::TokenIds> inputs;
    std::vector<neural::CoverageGoal> goals;
    for (const Work* work : works) {
        inputs.push_back(work->input.ids);
        if (m_steered)
            goals.push_back(coverageGoal(*work->graph, work->input, m_vocabulary->bpe(), m_lexicon));
    }
    return m_generator->generate(inputs, options, goals, stop);
}

void Analyser::write(const std::vector<Work*>& works, const neural::SearchOptions& options,
                     const std::stop_token& stop) const {
    std::vector<neural::Generated> generated = search(works, options, stop);
    for (std::size_t i = 0; i < works.size(); ++i) {
        const text::TokenIds& ids = generated[i].ids;
        works[i]->sentence = m_vocabulary->bpe().decode({ids.begin() + 2, ids.end() - 1});
        works[i]->attention = std::move(generated[i].attention);
        works[i]->output->text = works[i]->sentence.text;
        works[i]->output->outputIds = ids;
    }
}

void Analyser::follow(const std::vector<Work*>& works, const std::stop_token& stop) const {
    std::vector<text::TokenIds> inputs;
    std::vector<text::TokenIds> outputs;
    for (const Work* work : works) {
        inputs.push_back(work->input.ids);
        outputs.push_back(work->output->outputIds);
    }
    std::vector<neural::Matrix> attention = m_generator->attend(inputs, outputs, stop);
    for (std::size_t i = 0; i < works.size(); ++i)
        works[i]->attention = std::move(attention[i]);
}

void Analyser::diagnose(std::span<Work> works, const std::stop_token& stop) const {
    std::vector<Critic::Pair> pairs;
    for (const Work& work : works) {
        std::vector<text::Word> words = text::splitWords(work.sentence.text);
        diagnosis::Heat heat = heatOf(*work.graph, work.input, work.sentence, words, work.attention);
        pairs.push_back({work.graph, work.sentence.text, std::move(words), std::move(heat)});
    }
    std::vector<diagnosis::Diagnosis> results = m_critic->diagnose(pairs, stop);
    for (std::size_t i = 0; i < works.size(); ++i)
        works[i].output->diagnosis = std::move(results[i]);
}

} // namespace amrlens::analysis
