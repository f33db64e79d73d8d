#include "model/analysis/analyser.h"

#include "model/analysis/analyser_work.h"
#include "model/analysis/coverage_goal.h"
#include "model/analysis/opened_model.h"
#include "model/hub/resources.h"
#include "model/text/unicode.h"

#include <nlohmann/json.hpp>

#include <deque>
#include <format>

namespace amrlens::analysis {
namespace {

std::string tooLong(std::string_view what, std::size_t tokens, int limit) {
    return std::format("the {} takes {} tokens, and the model reads at most {}", what, tokens, limit);
}

const char* heatSourceOf(const hub::Architecture& architecture) {
    if (!architecture.coverage)
        return "cross-attention";
    return architecture.guided ? "guided-coverage" : "coverage";
}

} // namespace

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
    if ((model.path.empty() && settings.runtime.precision == neural::Precision::Auto) ||
        model.architecture.isStructural())
        m_runtime.precision = neural::Precision::Fp32;
    m_generator = std::make_unique<neural::Generator>(model, opened.backbone, m_runtime, stop);
    m_vocabulary = opened.vocabulary();
    m_search = {.beams = settings.beams, .withAttention = !m_textOnly && !m_reranks, .frame = m_vocabulary->frame()};
    m_roles = model.roles;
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
    if (!m_textOnly || m_reranks)
        loadCritic(settings, opened, download, stop);
}

void Analyser::loadCritic(const AnalyserSettings& settings, const OpenedModel& opened, const hub::Progress& download,
                          const std::stop_token& stop) {
    const hub::ModelFolder& model = opened.folder;
    m_lacksBackbone =
        settings.flagging == Flagging::Auto && model.architecture.isStructural() &&
        !hub::isAtHand(hub::readModelFolder(settings.roleReader, hub::roleReaderKind).backbone, settings.backbone);
    if (m_lacksBackbone || settings.flagging == Flagging::Words) {
        m_critic = std::make_unique<Critic>(m_lexicon);
        m_run.detector = std::format("{} words", diagnosis::detectorVersion);
        return;
    }

    // The flags' models need not have the generator's backbone.
    const auto locate = [&](const std::filesystem::path& folder, std::string_view kind) {
        Critic::Model part{hub::readModelFolder(folder, kind), opened.backbone,
                           std::dynamic_pointer_cast<const text::Bpe>(opened.tokeniser.get())};
        if (part.folder.backbone.files != model.backbone.files) {
            const std::filesystem::path& given = settings.backbone.folder;
            const bool isForFlags = opened.backbone.empty() ||
                                    (given != opened.backbone && std::filesystem::exists(given / "model.safetensors"));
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
    Work work{task.graph, &output, m_vocabulary->encode(*task.graph), {}, {}};
    work.sentence = m_vocabulary->encodeSentence(output.text, work.input);
    const auto unknown = std::ranges::find(work.sentence.ids, m_search.frame.unknown);
    const text::TokenIds framed = m_search.frame.around(work.sentence.ids);
    if (!work.input.problem.empty()) {
        output.error = work.input.problem;
    } else if (std::ssize(work.input.ids) > limit) {
        output.error = tooLong("graph", work.input.ids.size(), limit);
    } else if (std::ssize(framed) > limit) {
        output.error = tooLong("sentence", framed.size(), limit);
    } else if (task.isPrefix && unknown != work.sentence.ids.end()) {
        output.error =
            std::format("this model cannot write “{}”",
                        text::trimmed(work.sentence.spans[unknown - work.sentence.ids.begin()].of(output.text)));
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

std::vector<double> Analyser::score(std::span<const Task> tasks, const std::stop_token& stop) const {
    std::vector<double> scores(tasks.size(), std::numeric_limits<double>::quiet_NaN());
    std::vector<neural::Input> inputs;
    std::vector<text::TokenIds> outputs;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < tasks.size(); ++i) {
        session::Output output{tasks[i].sentence.value_or(""), {}, {}, {}, {}};
        const Work work = prepare(tasks[i], output);
        if (!output.error.empty())
            continue;
        inputs.push_back(work.encoded());
        outputs.push_back(output.outputIds);
        places.push_back(i);
    }
    if (places.empty())
        return scores;
    for (auto place = places.begin();
         const double value : m_generator->score(inputs, outputs, static_cast<int>(m_search.frame.start.size()), stop))
        scores[*place++] = value;
    return scores;
}

std::vector<neural::Generated> Analyser::search(const std::vector<Work*>& works, const neural::SearchOptions& options,
                                                const std::stop_token& stop) const {
    std::vector<neural::Input> inputs;
    std::vector<neural::CoverageGoal> goals;
    for (const Work* work : works) {
        inputs.push_back(work->encoded());
        if (m_steered)
            goals.push_back(coverageGoal(*work->graph, work->input, *m_vocabulary, m_lexicon));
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
            sentences.push_back(m_vocabulary->decode(found[i].hypotheses[rank].ids, works[i]->input).text);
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
    std::vector<neural::Input> inputs;
    std::vector<text::TokenIds> outputs;
    for (const Work* work : works) {
        inputs.push_back(work->encoded());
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
        diagnosis::Heat heat = work.heatOf(words, work.attention, m_search.frame);
        pairs.push_back({work.graph, work.sentence.text, std::move(words), std::move(heat)});
    }
    std::vector<diagnosis::Diagnosis> results = m_critic->diagnose(pairs, stop);
    for (std::size_t i = 0; i < works.size(); ++i)
        works[i].output->diagnosis = std::move(results[i]);
}

} // namespace amrlens::analysis
