#include "model/analysis/analyser.h"

#include "model/analysis/coverage_goal.h"
#include "model/analysis/opened_model.h"
#include "model/hub/resources.h"

#include <nlohmann/json.hpp>

#include <deque>
#include <format>

namespace amrlens::analysis {
namespace {

/// A word's attention is the mean of its subwords'; a node's is the sum over its concept and pointers.
diagnosis::Heat heatOf(const amr::Graph& graph, const neural::GraphInput& input, const text::Subwords& sentence,
                       const std::vector<text::Word>& words, const neural::Matrix& attention, int firstRow) {
    const std::vector<text::Span> tokens = text::tokensOfEachWord(sentence.spans, words);
    diagnosis::Heat heat{static_cast<int>(tokens.size()), std::vector<float>(tokens.size() * graph.size())};
    for (std::size_t word = 0; word < tokens.size(); ++word) {
        for (int token = tokens[word].begin; token < tokens[word].end; ++token) {
            const std::span<const float> row = attention.row(token + firstRow);
            for (std::size_t column = 0; column < row.size(); ++column) {
                if (const int node = input.nodeOfToken[column]; node != amr::none)
                    heat.values[(node * tokens.size()) + word] += row[column] / static_cast<float>(tokens[word].size());
            }
        }
    }
    return heat;
}

/// The row of attention that writes a sentence's first subword; the earlier ones write the frame.
int firstRowOf(const neural::Frame& frame) {
    return static_cast<int>(frame.start.size()) - 1;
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

    void take(const text::TokenIds& ids, const neural::Vocabulary& vocabulary) {
        sentence = vocabulary.decode(ids);
        output->text = sentence.text;
        output->outputIds = ids;
    }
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
    return (name.empty() ? hub::nameOfModel(model) : name) + (reranks ? "-reranked" : "");
}

Analyser::Analyser(const AnalyserSettings& settings, const hub::Progress& download, const std::stop_token& stop)
    : m_runtime(settings.runtime.resolved()), m_lexicon(settings.lexicon), m_textOnly(settings.textOnly),
      m_reranks(settings.reranks) {
    const OpenedModel opened = ModelOpener{settings.backbone, download, stop}.generator(settings.model);
    const hub::ModelFolder& model = opened.folder;
    // Someone's checkpoint should write what it does for them, and int8 changes many of its sentences.
    if (model.path.empty() && settings.runtime.precision == neural::Precision::Auto)
        m_runtime.precision = neural::Precision::Fp32;
    m_generator = std::make_unique<neural::Generator>(model, opened.backbone, m_runtime, stop);
    m_vocabulary = opened.vocabulary();
    m_search = {.beams = settings.beams, .withAttention = !m_textOnly && !m_reranks, .frame = m_vocabulary->frame()};
    m_steered = model.decoding.coverageReward != 0 || model.decoding.repetitionCost != 0;
    nlohmann::json searchSettings = hub::toJson(model.decoding);
    searchSettings.update(
        {{"beams", m_search.beams}, {"device", m_runtime.deviceName()}, {"precision", m_runtime.precisionName()}});
    if (m_reranks)
        searchSettings["rerank"] = true;
    m_run = {.model = model.name,
             .modelSha256 = model.weightsSha256,
             .settings = searchSettings.dump(),
             .heatSource = heatSourceOf(model.architecture),
             .detector = {}};
    if (m_textOnly && !m_reranks)
        return;

    // The flags' models need not have the generator's backbone.
    const auto locate = [&](const std::filesystem::path& folder, std::string_view kind) {
        Critic::Model part{hub::readModelFolder(folder, kind), opened.backbone,
                           std::dynamic_pointer_cast<const text::Bpe>(opened.tokeniser.get())};
        if (part.folder.backbone.files != model.backbone.files) {
            const std::filesystem::path& given = settings.backbone.folder;
            const bool isForFlags = given != opened.backbone && std::filesystem::exists(given / "model.safetensors");
            part.backbone =
                hub::fetchBackbone(part.folder.backbone, settings.backbone.at(isForFlags ? given : ""), download, stop);
            part.bpe = std::make_shared<const text::Bpe>(part.backbone);
        }
        return part;
    };
    const Critic::Model reader = locate(settings.roleReader, hub::roleReaderKind);
    const Critic::Model checker = locate(settings.checker, hub::checkerKind);
    m_critic = std::make_unique<Critic>(reader, checker, m_lexicon, settings.runtime, stop);
    m_run.detector =
        std::format("{} {} {}", diagnosis::detectorVersion, reader.folder.weightsSha256, checker.folder.weightsSha256);
}

Analyser::Work Analyser::prepare(const Task& task, session::Output& output) const {
    const int limit = m_generator->maxTokens();
    Work work{task.graph, &output, m_vocabulary->encode(*task.graph), m_vocabulary->encodeSentence(output.text), {}};
    const text::TokenIds framed = m_search.frame.around(work.sentence.ids);
    if (!work.input.problem.empty()) {
        output.error = work.input.problem;
    } else if (std::ssize(work.input.ids) > limit) {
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
    if (!m_textOnly && !given.empty())
        follow(given, stop);
    if (!m_textOnly && !works.empty())
        diagnose(works, stop);
    return outputs;
}

Explanation Analyser::explain(const amr::Graph& graph, const std::string& sentence, const std::stop_token& stop) const {
    constexpr int choices = 6;
    session::Output output{sentence, {}, {}, {}, {}};
    Work work = prepare({&graph, sentence}, output);
    if (!output.error.empty())
        throw std::runtime_error(output.error);
    const neural::Trace trace = m_generator->trace(output.inputIds, output.outputIds, choices);
    Explanation result;
    for (const int id : output.inputIds)
        result.input.push_back(m_vocabulary->spelling(id));
    const std::size_t firstRow = firstRowOf(m_search.frame);
    for (std::size_t row = firstRow; row + 1 < output.outputIds.size(); ++row) {
        const int id = output.outputIds[row + 1];
        const int offset = row - firstRow < work.sentence.spans.size() ? work.sentence.spans[row - firstRow].begin
                                                                       : static_cast<int>(sentence.size());
        result.steps.push_back({{m_vocabulary->spelling(id), trace.probabilities[row]}, offset, {}});
        for (std::size_t i = row * choices; i < (row + 1) * choices; ++i) {
            if (trace.bestTokens[i] != id)
                result.steps.back().alternatives.push_back(
                    {m_vocabulary->spelling(trace.bestTokens[i]), trace.bestProbabilities.values[i]});
        }
    }
    const std::vector<text::Word> words = text::splitWords(sentence);
    result.headsPerLayer = trace.headsPerLayer;
    for (const neural::Matrix& head : trace.heads)
        result.heads.push_back(heatOf(graph, work.input, work.sentence, words, head, firstRowOf(m_search.frame)));
    const std::vector<neural::Generated> found =
        search({&work}, {.beams = m_search.beams, .frame = m_search.frame}, stop);
    for (const auto& [ids, score] : found.front().hypotheses)
        result.candidates.push_back({m_vocabulary->decode(ids).text, score});
    return result;
}

std::vector<neural::Generated> Analyser::search(const std::vector<Work*>& works, const neural::SearchOptions& options,
                                                const std::stop_token& stop) const {
    std::vector<text::TokenIds> inputs;
    std::vector<neural::CoverageGoal> goals;
    for (const Work* work : works) {
        inputs.push_back(work->input.ids);
        if (m_steered)
            goals.push_back(coverageGoal(*work->graph, work->input, m_vocabulary->tokeniser(), m_lexicon));
    }
    return m_generator->generate(inputs, options, goals, stop);
}

void Analyser::write(const std::vector<Work*>& works, const neural::SearchOptions& options,
                     const std::stop_token& stop) const {
    std::vector<neural::Generated> generated = search(works, options, stop);
    for (std::size_t i = 0; i < works.size(); ++i) {
        works[i]->take(generated[i].ids, *m_vocabulary);
        works[i]->attention = std::move(generated[i].attention);
    }
    if (m_reranks)
        rerank(works, generated, stop);
    if (m_reranks && !m_textOnly)
        follow(works, stop);
}

void Analyser::rerank(const std::vector<Work*>& works, const std::vector<neural::Generated>& found,
                      const std::stop_token& stop) const {
    std::vector<std::ptrdiff_t> fewest(works.size(), std::numeric_limits<std::ptrdiff_t>::max());
    for (std::size_t rank = 0; std::cmp_less(rank, m_search.beams); ++rank) {
        // A sentence without flags cannot be bettered, so most graphs leave after their first.
        std::vector<std::size_t> open;
        std::deque<std::string> sentences;
        std::vector<Critic::Pair> pairs;
        for (std::size_t i = 0; i < works.size(); ++i) {
            if (fewest[i] == 0 || rank >= found[i].hypotheses.size())
                continue;
            open.push_back(i);
            sentences.push_back(m_vocabulary->decode(found[i].hypotheses[rank].ids).text);
            pairs.push_back({works[i]->graph, sentences.back(), text::splitWords(sentences.back()), {}});
        }
        if (open.empty())
            return;
        for (auto index = open.begin(); const diagnosis::Diagnosis& result : m_critic->diagnose(pairs, stop)) {
            const std::size_t i = *index++;
            const auto flags = std::ranges::count_if(
                result.findings, [](const diagnosis::Finding& finding) { return finding.isFlag(); });
            if (flags < fewest[i])
                works[i]->take(found[i].hypotheses[rank].ids, *m_vocabulary);
            fewest[i] = std::min(fewest[i], flags);
        }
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
        diagnosis::Heat heat =
            heatOf(*work.graph, work.input, work.sentence, words, work.attention, firstRowOf(m_search.frame));
        pairs.push_back({work.graph, work.sentence.text, std::move(words), std::move(heat)});
    }
    std::vector<diagnosis::Diagnosis> results = m_critic->diagnose(pairs, stop);
    for (std::size_t i = 0; i < works.size(); ++i)
        works[i].output->diagnosis = std::move(results[i]);
}

} // namespace amrlens::analysis
