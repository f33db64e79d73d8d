#pragma once

#include "model/analysis/critic.h"
#include "model/analysis/explanation.h"
#include "model/neural/vocabulary.h"
#include "model/session/records.h"

namespace amrlens::analysis {

struct OpenedModel;

/// What finds the flags.
enum class Flagging : std::uint8_t {
    Auto,     ///< Networks, unless that alone would need a download
    Networks, ///< the role reader and the checker
    Words,    ///< matching words, which needs no backbone
};

struct AnalyserSettings {
    std::filesystem::path model; ///< a model folder, a checkpoint or a Hugging Face name
    std::filesystem::path roleReader;
    std::filesystem::path checker;
    std::filesystem::path lexicon;
    hub::BackboneSource backbone = hub::BackboneSource::fromEnvironment();
    neural::Runtime runtime;
    int beams = 5;
    bool textOnly = false; ///< no heat, alignment or findings, and none of their cost
    bool reranks = false;  ///< of the beam's sentences, takes the first with the fewest flags
    std::string name{};    ///< of the model; by default its folder's
    Flagging flagging = Flagging::Auto;

    /// With the shipped models and lexicon.
    static AnalyserSettings shipped();
    /// What a session calls the model's sentences.
    std::string systemName() const;
};

/// A graph to write a sentence for or, when `sentence` is given, to compare with it.
struct Task {
    const amr::Graph* graph = nullptr;
    std::optional<std::string> sentence;
    bool isPrefix = false; ///< the model goes on from `sentence`
};

/// The whole path from graphs to sentences, heat and findings. The window and the sub-commands both use it.
/// Calls block, and throw hub::Cancelled soon after a stop is requested.
class Analyser {
public:
    /// Loads the models, first downloading their backbone if need be. Throws std::runtime_error.
    explicit Analyser(const AnalyserSettings& settings, const hub::Progress& download = {},
                      const std::stop_token& stop = {});

    /// One output for each task, computed as one batch. An empty graph gets an empty output, and a graph or
    /// sentence too long for the model gets an error.
    std::vector<session::Output> analyse(std::span<const Task> tasks, const std::stop_token& stop = {}) const;

    /// Throws std::runtime_error for a graph or sentence that is too long.
    Explanation explain(const amr::Graph& graph, const std::string& sentence, const std::stop_token& stop = {}) const;

    /// The log-probability of each task's sentence, its end included; NaN for one that is too long.
    std::vector<double> score(std::span<const Task> tasks, const std::stop_token& stop = {}) const;

    /// Whether Flagging::Auto came to Words.
    bool lacksBackbone() const { return m_lacksBackbone; }
    static constexpr const char* wordsAloneNote =
        "BART is not here, so flags come from matching words alone; --flags networks downloads it";
    /// What a session records of this model and its settings.
    const session::Run& run() const { return m_run; }
    int beams() const { return m_search.beams; }
    const neural::Runtime& runtime() const { return m_runtime; }

private:
    struct Work;

    void loadCritic(const AnalyserSettings& settings, const OpenedModel& opened, const hub::Progress& download,
                    const std::stop_token& stop);
    std::vector<Explanation::Recovered> recover(const Work& work) const;
    /// Sets the output's error when the task is too long.
    Work prepare(const Task& task, session::Output& output) const;
    std::vector<neural::Generated> search(const std::vector<Work*>& works, const neural::SearchOptions& options,
                                          const std::stop_token& stop) const;
    void write(const std::vector<Work*>& works, const neural::SearchOptions& options,
               const std::stop_token& stop) const;
    /// Gives each work the first of its hypotheses with the fewest flags.
    void rerank(const std::vector<Work*>& works, const std::vector<neural::Generated>& found,
                const std::stop_token& stop) const;
    void follow(const std::vector<Work*>& works, const std::stop_token& stop) const;
    void diagnose(std::span<Work> works, const std::stop_token& stop) const;

    neural::Runtime m_runtime;
    text::Lexicon m_lexicon;
    bool m_textOnly;
    bool m_reranks;
    bool m_steered = false; ///< whether coverage has a part in the search
    bool m_lacksBackbone = false;
    std::vector<std::string> m_roles; ///< of the relation head
    neural::SearchOptions m_search;
    session::Run m_run;
    std::unique_ptr<const neural::Vocabulary> m_vocabulary;
    std::unique_ptr<const neural::Generator> m_generator;
    std::unique_ptr<const Critic> m_critic; ///< null where nothing needs it
};

} // namespace amrlens::analysis
