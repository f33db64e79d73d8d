#include "model/analysis/recipe.h"

#include "model/hub/resources.h"
#include "model/text/files.h"

#include <set>

namespace amrlens::analysis {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Variation, branches, pointers, names)

namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

Json readExtended(const fs::path& nameOrFile, const fs::path& beside, int depth) {
    const fs::path shipped = hub::resourcesFolder() / "recipes" / (nameOrFile.string() + ".json");
    const fs::path path = !nameOrFile.has_parent_path() && fs::exists(shipped) ? shipped : beside / nameOrFile;
    if (constexpr int deepest = 16; depth > deepest)
        throw std::runtime_error(path.string() + ": not a valid recipe: it extends itself");
    try {
        Json json = Json::parse(text::readTextFile(path));
        if (!json.contains("extends"))
            return json;
        Json base = readExtended(json["extends"].get<std::string>(), path.parent_path(), depth + 1);
        json.erase("extends");
        base.merge_patch(json);
        return base;
    } catch (const Json::exception& error) {
        throw std::runtime_error(path.string() + ": not a valid recipe: " + error.what());
    }
}

hub::ModelFolder modelOf(const Json& json) {
    hub::ModelFolder model;
    model.name = json.at("name");
    model.kind = json.at("kind");
    if (model.kind != hub::generatorKind && model.kind != hub::roleReaderKind && model.kind != hub::checkerKind)
        throw std::runtime_error(R"("kind" must be "generator", "role-reader" or "checker")");
    if (const Json backbone = json.value("backbone", Json("")); backbone.is_string())
        model.backbone.name = backbone;
    else
        model.backbone = hub::backboneFromJson(backbone);
    if (json.contains("linearisation"))
        model.linearisation = hub::linearisationFromJson(json["linearisation"]);
    model.architecture = hub::architectureFromJson(json.at("architecture"));
    if (model.architecture.isStructural())
        model.linearisation = hub::Linearisation::Anonymised;
    model.decoding = hub::decodingFromJson(json.value("decoding", Json::object()));
    model.calibration = json.value("calibration", model.calibration);
    return model;
}

Recipe recipeOf(const Json& json) {
    Recipe recipe;
    recipe.model = modelOf(json);
    const Json losses = json.value("loss_weights", Json::object());
    recipe.lossWeights = {.relation = losses.value("relation", 0.0),
                          .distance = losses.value("distance", 0.0),
                          .guidance = losses.value("guidance", 0.0)};
    const std::string optimiser = json.value("optimiser", "adamw");
    if (optimiser != "adamw" && optimiser != "radam")
        throw std::runtime_error(R"("optimiser" must be "adamw" or "radam")");
    recipe.method = optimiser == "radam" ? neural::Method::RAdam : neural::Method::AdamW;
    recipe.dropout = json.value("dropout", 0.0);
    recipe.cleansTargets = json.value("clean_targets", true);
    recipe.minCount = json.at("min_count");
    recipe.minCountSplit = json.value("min_count_split", recipe.minCount);
    recipe.batchTokens = json.at("batch_tokens");
    recipe.accumulate = json.value("accumulate", 1);
    recipe.pool = json.value("pool", 1);
    recipe.maxTokens = json.at("max_tokens");
    recipe.warmUpSteps = json.at("warm_up_steps");
    recipe.seed = json.at("seed");
    for (const Json& stage : json.at("stages"))
        recipe.stages.push_back({stage.value("steps", 0), stage.value("epochs", 0.0), stage.at("first_rate"),
                                 stage.at("last_rate"), stage.at("sources"), stage.value("part", Recipe::Stage().part),
                                 stage.value("vary", Variation())});
    return recipe;
}

void requireSense(const Recipe& recipe) {
    const hub::Architecture& shape = recipe.model.architecture;
    const bool isGenerator = recipe.model.kind == hub::generatorKind;
    const int depth = recipe.model.kind == hub::checkerKind ? shape.layers : shape.rank;
    const auto lacksLength = [](const Recipe::Stage& stage) { return (stage.steps > 0) == (stage.epochs > 0); };
    if (recipe.stages.empty() || std::ranges::any_of(recipe.stages, lacksLength))
        throw std::runtime_error("it needs stages, each with either steps or epochs");
    if (recipe.batchTokens < 1 || recipe.accumulate < 1 || recipe.dropout < 0 || recipe.dropout >= 1 ||
        ((shape.reconstruction || !isGenerator) && shape.headWidth < 1))
        throw std::runtime_error(
            "it needs a dropout below 1, and batch_tokens, accumulate and head_width of at least 1");
    if (shape.isStructural() != (recipe.model.linearisation == hub::Linearisation::Anonymised && isGenerator))
        throw std::runtime_error(R"(an "encoder" and the linearisation "anonymised" go together, in a generator)");
    if (shape.isStructural())
        return;
    if (shape.full ? depth != 0 || !isGenerator : depth < 1)
        throw std::runtime_error(
            "it needs a rank (a checker: layers) of at least 1 or, for a generator, \"full\" and no rank");
    if (shape.reconstruction && recipe.model.linearisation != hub::Linearisation::Pointers)
        throw std::runtime_error(
            "reconstruction reads pointers, so it needs the linearisation \"depth-first-pointers\"");
}

} // namespace

Json readRecipeJson(const fs::path& nameOrFile) {
    return readExtended(nameOrFile, {}, 0);
}

Recipe Recipe::read(const fs::path& nameOrFile, const Json& changes) {
    Json json = readRecipeJson(nameOrFile);
    json.merge_patch(changes);
    try {
        Recipe recipe = recipeOf(json);
        requireSense(recipe);
        return recipe;
    } catch (const std::exception& error) {
        throw std::runtime_error(nameOrFile.string() + ": not a valid recipe: " + error.what());
    }
}

void Recipe::setSteps(int total) {
    setEpochs(total);
    int left = total;
    for (Stage& stage : stages) {
        stage.steps = &stage == &stages.back() ? left : static_cast<int>(stage.epochs);
        stage.epochs = 0;
        left -= stage.steps;
    }
    warmUpSteps = std::min(warmUpSteps, total / 10);
}

void Recipe::setEpochs(double total) {
    double before = 0;
    for (const Stage& stage : stages)
        before += stage.steps + stage.epochs;
    for (Stage& stage : stages)
        stage.epochs = (std::exchange(stage.steps, 0) + stage.epochs) * total / before;
}

void Recipe::setRate(double highest) {
    double before = 0;
    for (const Stage& stage : stages)
        before = std::max({before, stage.firstRate, stage.lastRate});
    for (Stage& stage : stages) {
        stage.firstRate *= highest / before;
        stage.lastRate *= highest / before;
    }
}

Json Recipe::settings() const {
    Json json{
        {"min_count", minCount},
        {"min_count_split", minCountSplit},
        {"batch_tokens", batchTokens},
        {"max_tokens", maxTokens},
        {"warm_up_steps", warmUpSteps},
        {"seed", seed},
        {"loss_weights",
         {{"relation", lossWeights.relation}, {"distance", lossWeights.distance}, {"guidance", lossWeights.guidance}}}};
    const auto putIf = [](bool differs, Json& object, const char* key, const Json& value) {
        if (differs)
            object[key] = value;
    };
    for (const Stage& stage : stages) {
        Json& own = json["stages"].emplace_back(
            Json{{"first_rate", stage.firstRate}, {"last_rate", stage.lastRate}, {"sources", stage.sources}});
        putIf(stage.epochs == 0, own, "steps", stage.steps);
        putIf(stage.epochs > 0, own, "epochs", stage.epochs);
        putIf(stage.part != Stage().part, own, "part", stage.part);
        putIf(stage.variation != Variation(), own, "vary", stage.variation);
    }
    putIf(dropout > 0, json, "dropout", dropout);
    putIf(pool > 1, json, "pool", pool);
    putIf(accumulate > 1, json, "accumulate", accumulate);
    putIf(method == neural::Method::RAdam, json, "optimiser", "radam");
    putIf(!cleansTargets, json, "clean_targets", false);
    return json;
}

} // namespace amrlens::analysis
