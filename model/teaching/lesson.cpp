#include "model/teaching/lesson.h"

#include "model/hub/resources.h"
#include "model/text/files.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <format>
#include <map>
#include <utility>

namespace amrlens::teaching {
namespace {

namespace fs = std::filesystem;
using Kind = Exercise::Kind;

/// In the order of View.
constexpr std::array<std::string_view, 7> viewNames{"graph", "sentences",      "linearisation", "encoders",
                                                    "steps", "reconstruction", "scores"};
constexpr std::size_t mostSentences = 8;

void require(bool condition, const std::string& message) {
    if (!condition)
        throw std::runtime_error(message);
}

class LessonReader {
public:
    explicit LessonReader(fs::path file) : m_file(std::move(file)) {}

    Lesson read() {
        try {
            const std::string content = text::readTextFile(m_file);
            for (const std::string_view line : text::split(content, '\n')) {
                ++m_line;
                take(line);
            }
            require(!m_inBlock, "this amrlens block is never closed");
            require(!m_lesson.pages.empty(), "a lesson needs a page, which starts with \"## \" and its title");
        } catch (const std::runtime_error& error) {
            m_lesson.pages.clear();
            m_lesson.error =
                m_line == 0 ? error.what() : std::format("{}:{}: {}", m_file.string(), m_line, error.what());
        }
        if (m_lesson.title.empty())
            m_lesson.title = m_file.stem().string();
        return std::move(m_lesson);
    }

private:
    /// Text before the first heading is a page too.
    Page& page() {
        if (m_lesson.pages.empty())
            m_lesson.pages.emplace_back().title = m_lesson.title;
        return m_lesson.pages.back();
    }

    void take(std::string_view line) {
        const std::string_view bare = text::trimmed(line);
        const bool isFence = bare.starts_with("```");
        if (m_inBlock && isFence) {
            m_inBlock = false;
            finish(page());
        } else if (m_inBlock) {
            takeSetting(bare);
        } else if (isFence && !m_inCode && text::trimmed(bare.substr(3)) == "amrlens") {
            require(page().entry.graph.empty() && page().exercise.kind == Kind::None,
                    "a page may have only one amrlens block");
            m_inBlock = true;
        } else if (!m_inCode && line.starts_with("# ") && m_lesson.title.empty()) {
            m_lesson.title = text::trimmed(line.substr(2));
        } else if (!m_inCode && line.starts_with("## ")) {
            m_lesson.pages.emplace_back().title = text::trimmed(line.substr(3));
        } else if (!bare.empty() || !m_lesson.pages.empty()) {
            m_inCode = m_inCode != isFence;
            page().markdown.append(line) += '\n';
        }
    }

    void takeSetting(std::string_view line) {
        static constexpr std::array<std::string_view, 13> keys{"file",   "entry", "show",  "model", "sentence",
                                                               "ask",    "why",   "node",  "words", "type",
                                                               "choice", "right", "repair"};
        if (line.empty())
            return;
        const std::size_t colon = line.find(':');
        const std::string key = text::lowerCase(text::trimmed(line.substr(0, colon)));
        require(colon != std::string_view::npos && std::ranges::count(keys, key) > 0,
                "expected a key and a colon; the keys are file, entry, show, model, sentence, ask, why, node, words, "
                "type, choice, right and repair");
        const std::string value(text::trimmed(line.substr(colon + 1)));
        require(!value.empty(), key + " needs a value");
        Exercise& exercise = page().exercise;
        if (key == "choice" || key == "right") {
            if (key == "right")
                exercise.choice = static_cast<int>(exercise.choices.size());
            exercise.choices.push_back(value);
        }
        if (key == "model" || key == "sentence")
            (key == "model" ? page().models : page().sentences).push_back(value);
        else if (key != "choice")
            require(m_settings.emplace(key, value).second, key + " is given twice");
    }

    const amr::Entry& entryCalled(const std::string& id) {
        const fs::path file = m_file.parent_path() / m_graphs;
        if (!m_corpora.contains(file))
            m_corpora[file] = amr::readCorpusFile(file);
        const auto found = std::ranges::find(m_corpora[file], id, &amr::Entry::id);
        require(found != m_corpora[file].end(), std::format("{} has no entry with the id {}", m_graphs, id));
        require(!found->graph.empty(), std::format("the entry {} of {} has no graph that can be read", id, m_graphs));
        return *found;
    }

    void finish(Page& page) {
        std::map<std::string, std::string> settings = std::exchange(m_settings, {});
        if (!settings["file"].empty())
            m_graphs = settings["file"];
        if (!settings["entry"].empty()) {
            const amr::Entry& entry = entryCalled(settings["entry"]);
            page.entry =
                amr::readEntry(entry.text.substr(entry.text.rfind('(', entry.graph.nodes[0].source.begin)), entry.id);
            page.reference = entry.sentence;
        }
        page.view = page.needsResults() ? View::Sentences : View::Graph;
        if (!settings["show"].empty())
            page.view = static_cast<View>(std::ranges::find(viewNames, settings["show"]) - viewNames.begin());
        require(page.view <= View::Scores,
                "show must be graph, sentences, linearisation, encoders, steps, reconstruction or scores");
        require(!page.entry.graph.empty() || (page.view == View::Graph && !page.needsResults()),
                "this block needs an entry");
        require(!page.models.empty() || (page.view != View::Steps && page.view != View::Reconstruction),
                "this view needs a model");
        require(page.view != View::Scores || !page.reference.empty(), "scores need an entry with a ::snt");
        require(page.models.size() + page.sentences.size() <= mostSentences,
                std::format("a page may have {} sentences", mostSentences));
        setExercise(page, settings);
    }

    void setExercise(Page& page, std::map<std::string, std::string>& settings) {
        Exercise& exercise = page.exercise;
        exercise.question = settings["ask"];
        exercise.why = settings["why"];
        int answers = 0;
        const auto asks = [&](const char* key, Kind kind) {
            if (settings[key].empty())
                return false;
            exercise.kind = kind;
            return ++answers > 0;
        };
        asks("right", Kind::Choice);
        if (asks("repair", Kind::Repair))
            exercise.repaired = entryCalled(settings["repair"]).graph;
        if (asks("node", Kind::Node)) {
            const std::vector<amr::Node>& nodes = page.entry.graph.nodes;
            for (int node = 0; node < std::ssize(nodes); ++node) {
                if (nodes[node].variable == settings["node"] || nodes[node].label == settings["node"])
                    exercise.nodes.push_back(node);
            }
            require(!exercise.nodes.empty(), "the graph has no variable or concept " + settings["node"]);
        }
        if (asks("words", Kind::Words)) {
            const std::size_t at =
                page.sentences.empty() ? std::string::npos : page.sentences.front().rfind(settings["words"]);
            require(at != std::string::npos, "the first sentence must have the words " + settings["words"]);
            exercise.words = text::Span::between(at, at + settings["words"].size());
            const auto* const type = std::ranges::find(diagnosis::flagTypes, settings["type"],
                                                       [](diagnosis::FlagType it) { return nameOf(it); });
            require(type != diagnosis::flagTypes.end(),
                    "words need a type: under-translation, over-translation or semantic-confusion");
            exercise.type = *type;
        }
        require(answers == (exercise.question.empty() ? 0 : 1),
                "ask goes with exactly one of node, words, right and repair");
        require(exercise.kind != Kind::Repair || !page.entry.graph.empty(), "this block needs an entry");
    }

    fs::path m_file;
    int m_line = 0;
    bool m_inBlock = false;
    bool m_inCode = false;
    Lesson m_lesson;
    std::map<std::string, std::string> m_settings;
    std::string m_graphs = "graphs.amr";
    std::map<fs::path, std::vector<amr::Entry>> m_corpora;
};

/// A name for each node that says all that can be reached from it (Weisfeiler and Leman's refinement), sorted.
std::vector<std::size_t> signatures(const amr::Graph& graph) {
    const std::hash<std::string> hash;
    std::vector<std::size_t> names;
    names.reserve(graph.nodes.size());
    for (const amr::Node& node : graph.nodes)
        names.push_back(hash(std::format("{} {} {}", names.empty(), node.isConstant(), node.label)));
    for (int round = 0; round < std::min(graph.size(), 32); ++round) {
        std::vector<std::size_t> next = names;
        for (const amr::Edge& edge : graph.edges) {
            if (edge.duplicate)
                continue;
            const std::string role = text::lowerCase(edge.relation);
            next[edge.source()] += hash(std::format("to {} {}", role, names[edge.target()]));
            next[edge.target()] += hash(std::format("from {} {}", role, names[edge.source()]));
        }
        names = std::move(next);
    }
    std::ranges::sort(names);
    return names;
}

} // namespace

Lesson readLesson(const fs::path& file) {
    return LessonReader(file).read();
}

std::vector<Lesson> readLessons(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const fs::path& file : fs::directory_iterator(folder, ignored)) {
        if (file.extension() == ".md" && file.stem() != "README" && !file.filename().string().starts_with('.'))
            files.push_back(file);
    }
    require(!files.empty(), folder.string() + ": there is no lesson here; a lesson is a .md file");
    std::ranges::sort(files);
    std::vector<Lesson> lessons;
    std::ranges::transform(files, std::back_inserter(lessons), readLesson);
    return lessons;
}

fs::path shippedLessons() {
    return hub::resourcesFolder() / "lessons";
}

void copyShippedLessons(const fs::path& folder) {
    require(!fs::exists(folder) || fs::is_empty(folder),
            folder.string() + ": this folder is not empty; choose a new one");
    fs::create_directories(folder);
    // Not fs::copy, which would keep an installation's files read-only.
    for (const fs::path& file : fs::directory_iterator(shippedLessons()))
        text::replaceFile(folder / file.filename(), text::readBytes(file));
}

bool meanTheSame(const amr::Graph& first, const amr::Graph& second) {
    return first.size() == second.size() && signatures(first) == signatures(second);
}

} // namespace amrlens::teaching
