#include "model/teaching/results.h"

#include "model/hub/checksum.h"

#include <nlohmann/json.hpp>

#include <format>

namespace amrlens::analysis {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Explanation::Choice, text, probability)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Explanation::Step, written, offset, alternatives)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Explanation::Candidate, text, score)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Explanation::Branch, parent, text, score, fate)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Explanation::Recovered, source, target, role, probability, distance)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Explanation, steps, candidates, search, recovered)

} // namespace amrlens::analysis

namespace amrlens::teaching {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr const char* fileName = "results.amrlens";

bool needsExplanation(const Page& page) {
    return page.view == View::Steps || page.view == View::Reconstruction;
}

std::string keyOf(const Page& page) {
    return "page " + hub::sha256(Json{page.entry.text, page.models, page.sentences, needsExplanation(page)}.dump());
}

bool fits(const analysis::Explanation& explanation, const amr::Graph& graph) {
    std::ptrdiff_t before = 1;
    for (const std::vector<analysis::Explanation::Branch>& step : explanation.search) {
        if (std::ranges::any_of(step, [&](const auto& branch) { return branch.parent < 0 || branch.parent >= before; }))
            return false;
        before = std::ssize(step);
    }
    return std::ranges::all_of(explanation.recovered, [&](const analysis::Explanation::Recovered& pair) {
        return std::min(pair.source, pair.target) >= 0 && std::max(pair.source, pair.target) < graph.size();
    });
}

class ResultWriter {
public:
    using Open = std::function<std::unique_ptr<analysis::Analyser>(const std::string&)>;

    ResultWriter(const fs::path& path, const Open& open)
        : m_session(session::Session::openOrCreate(path)), m_open(open) {}

    void add(const Page& page, const std::stop_token& stop) {
        const std::string key = keyOf(page);
        if (!m_session.state(key).empty())
            return;
        m_session.addEntries("lessons", {&page.entry, 1});
        const session::Id revision = m_session.entrySummaries().back().record.revision;
        Json record{{"revision", revision}, {"explanation", analysis::Explanation()}};
        const auto store = [&](const std::string& model, const std::string& system,
                               std::optional<std::string> sentence) {
            const session::SystemKind kind = sentence ? session::SystemKind::Imported : session::SystemKind::Model;
            const analysis::Task task{&page.entry.graph, std::move(sentence)};
            const session::NewOutput added{revision, page.entry.graph,
                                           analyser(model).analyse({&task, 1}, stop).front()};
            if (!added.output.error.empty())
                throw std::runtime_error(std::format("the page “{}”: {}", page.title, added.output.error));
            m_session.addOutputs(m_session.runFor(system, kind, analyser(model).run()), {&added, 1});
            record["systems"].push_back(system);
            return added.output.text;
        };
        for (char letter = 'A'; const std::string& sentence : page.sentences)
            store("default", {letter++}, sentence);
        for (const std::string& model : page.models) {
            const std::string sentence = store(model, analyser(model).run().model, {});
            if (&model == &page.models.front() && needsExplanation(page))
                record["explanation"] = analyser(model).explain(page.entry.graph, sentence, stop);
        }
        m_session.setState(key, record.dump());
    }

private:
    const analysis::Analyser& analyser(const std::string& model) {
        if (!m_analysers.contains(model))
            m_analysers[model] = m_open(model);
        return *m_analysers[model];
    }

    session::Session m_session;
    const Open& m_open;
    std::map<std::string, std::unique_ptr<analysis::Analyser>> m_analysers;
};

} // namespace

std::optional<PageResults> loadResults(const fs::path& folder, const Page& page) {
    if (!fs::exists(folder / fileName))
        return std::nullopt;
    session::Session session = session::Session::open(folder / fileName);
    const std::string stored = session.state(keyOf(page));
    if (stored.empty())
        return std::nullopt;
    try {
        const Json record = Json::parse(stored);
        PageResults results{session.outputs(record.at("revision"), page.entry.graph), record.at("explanation")};
        const std::vector<std::string> order = record.at("systems");
        std::ranges::sort(results.outputs, {},
                          [&](const session::StoredOutput& it) { return std::ranges::find(order, it.system.name); });
        if (results.outputs.empty() || !fits(results.explanation, page.entry.graph))
            throw std::runtime_error("they do not fit the graph");
        return results;
    } catch (const std::exception& error) {
        throw std::runtime_error(
            std::format("{}: these results are damaged: {}", session.path().string(), error.what()));
    }
}

void storeResults(const fs::path& folder, const std::vector<Lesson>& lessons, const ResultWriter::Open& open,
                  const hub::Progress& progress, const std::stop_token& stop) {
    std::vector<const Page*> pages;
    for (const Lesson& lesson : lessons) {
        for (const Page& page : lesson.pages) {
            if (page.needsResults())
                pages.push_back(&page);
        }
    }
    const fs::path draft = folder / ".results.part";
    fs::remove(draft);
    {
        ResultWriter writer(draft, open);
        for (std::int64_t done = 0; const Page* page : pages) {
            writer.add(*page, stop);
            progress(++done, std::ssize(pages));
        }
    }
    fs::rename(draft, folder / fileName);
}

} // namespace amrlens::teaching
