#include "model/analysis/recipe.h"

#include "model/text/files.h"

#include <random>

namespace amrlens::analysis {
namespace {

/// Deals items in a random order, and shuffles afresh whenever all have been dealt.
class Deck {
public:
    int deal(std::mt19937& random, const std::function<std::vector<int>()>& refill) {
        if (m_items.empty()) {
            m_items = refill();
            // std::shuffle differs between standard libraries, and a recipe should give one plan everywhere.
            for (std::size_t i = m_items.size(); i > 1; --i)
                std::swap(m_items[i - 1], m_items[random() % i]);
        }
        const int item = m_items.back();
        m_items.pop_back();
        return item;
    }

private:
    std::vector<int> m_items;
};

} // namespace

Recipe Recipe::read(const std::filesystem::path& path) {
    Recipe recipe;
    try {
        const auto json = nlohmann::json::parse(text::readTextFile(path));
        recipe.model.name = json.at("name");
        recipe.model.kind = json.at("kind");
        if (recipe.model.kind != hub::generatorKind && recipe.model.kind != hub::roleReaderKind &&
            recipe.model.kind != hub::checkerKind)
            throw std::runtime_error(path.string() + R"(: "kind" must be "generator", "role-reader" or "checker")");
        if (json.contains("backbone"))
            recipe.model.backbone = hub::backboneFromJson(json["backbone"]);
        recipe.model.architecture = hub::architectureFromJson(json.at("architecture"));
        recipe.model.decoding = hub::decodingFromJson(json.value("decoding", nlohmann::json::object()));
        recipe.model.calibration = json.value("calibration", recipe.model.calibration);
        const nlohmann::json losses = json.value("loss_weights", nlohmann::json::object());
        recipe.lossWeights = {.relation = losses.value("relation", 0.0),
                              .distance = losses.value("distance", 0.0),
                              .guidance = losses.value("guidance", 0.0)};
        recipe.dropout = json.value("dropout", 0.0);
        recipe.minCount = json.at("min_count");
        recipe.minCountSplit = json.value("min_count_split", recipe.minCount);
        recipe.batchTokens = json.at("batch_tokens");
        recipe.maxTokens = json.at("max_tokens");
        recipe.warmUpSteps = json.at("warm_up_steps");
        recipe.seed = json.at("seed");
        for (const nlohmann::json& stage : json.at("stages"))
            recipe.stages.push_back({stage.at("steps"), stage.at("first_rate"), stage.at("last_rate"),
                                     stage.at("sources"), stage.value("part", Stage().part)});
    } catch (const nlohmann::json::exception& error) {
        throw std::runtime_error(path.string() + ": not a valid recipe: " + error.what());
    }
    const hub::Architecture& shape = recipe.model.architecture;
    const bool hasHeads = shape.reconstruction || recipe.model.kind != hub::generatorKind;
    const int depth = recipe.model.kind == hub::checkerKind ? shape.layers : shape.rank;
    if (recipe.stages.empty() || recipe.batchTokens < 1 || depth < 1 || recipe.dropout < 0 || recipe.dropout >= 1 ||
        (hasHeads && shape.headWidth < 1) ||
        std::ranges::any_of(recipe.stages, [](const Stage& stage) { return stage.steps < 1; }))
        throw std::runtime_error(path.string() + ": a recipe needs stages, a dropout below 1, and steps, batch_tokens, "
                                                 "head_width and rank (a checker: layers) of at least 1");
    return recipe;
}

void Recipe::setSteps(int total) {
    std::int64_t before = 0;
    for (const Stage& stage : stages)
        before += stage.steps;
    int left = total;
    for (Stage& stage : stages) {
        stage.steps = &stage == &stages.back() ? left : static_cast<int>(std::int64_t{stage.steps} * total / before);
        left -= stage.steps;
    }
    warmUpSteps = std::min(warmUpSteps, total / 10);
}

nlohmann::json Recipe::settings() const {
    nlohmann::json json{
        {"min_count", minCount},
        {"min_count_split", minCountSplit},
        {"batch_tokens", batchTokens},
        {"max_tokens", maxTokens},
        {"warm_up_steps", warmUpSteps},
        {"seed", seed},
        {"loss_weights",
         {{"relation", lossWeights.relation}, {"distance", lossWeights.distance}, {"guidance", lossWeights.guidance}}}};
    for (const Stage& stage : stages) {
        json["stages"].push_back({{"steps", stage.steps},
                                  {"first_rate", stage.firstRate},
                                  {"last_rate", stage.lastRate},
                                  {"sources", stage.sources}});
        if (stage.part != Stage().part)
            json["stages"].back()["part"] = stage.part;
    }
    if (dropout > 0)
        json["dropout"] = dropout;
    return json;
}

std::vector<neural::TrainingStep> planSteps(const Recipe& recipe,
                                            const std::map<std::string, std::vector<int>>& sources,
                                            const std::vector<neural::Example>& examples,
                                            const std::vector<double>& places) {
    std::mt19937 random(recipe.seed);
    std::map<std::pair<std::string, std::array<double, 2>>, Deck> decks;
    std::vector<neural::TrainingStep> steps;
    for (const Recipe::Stage& stage : recipe.stages) {
        const auto onePass = [&] {
            std::vector<int> pass;
            for (const auto& [name, times] : stage.sources) {
                std::vector<int> all = sources.at(name);
                std::erase_if(
                    all, [&](int index) { return places[index] < stage.part[0] || places[index] >= stage.part[1]; });
                for (int i = 0; i < times * static_cast<double>(all.size()); ++i)
                    pass.push_back(decks[{name, stage.part}].deal(random, [&] { return all; }));
            }
            if (pass.empty())
                throw std::runtime_error("there is nothing to train on: no entry has both a graph and a sentence");
            return pass;
        };
        Deck mix;
        for (int i = 0; i < stage.steps; ++i) {
            neural::TrainingStep& step = steps.emplace_back();
            const double warmUp = std::min(1.0, static_cast<double>(steps.size()) / std::max(recipe.warmUpSteps, 1));
            step.learningRate = warmUp * (stage.firstRate + ((stage.lastRate - stage.firstRate) * i / stage.steps));
            for (int tokens = 0; tokens < recipe.batchTokens; tokens += examples[step.examples.back()].tokens())
                step.examples.push_back(mix.deal(random, onePass));
        }
    }
    return steps;
}

} // namespace amrlens::analysis
