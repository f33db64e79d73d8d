#include "model/analysis/experiment.h"

#include "model/analysis/training_data.h"
#include "model/text/files.h"

#include <format>

namespace amrlens::analysis {

namespace fs = std::filesystem;

Splits Splits::in(const fs::path& folder) {
    if (fs::is_directory(folder / "train"))
        return {folder / "train", folder / "dev", folder / "test", false};
    // Releases 2.0 and 3.0, release 1.0, and the folders inside them. Their data/alignments has the same splits again.
    for (const char* inner : {"data/amrs/split", "data/split", "amrs/split", "split", "."}) {
        if (const fs::path split = folder / inner; fs::is_directory(split / "training"))
            return {split / "training", split / "dev", split / "test", true};
    }
    throw std::runtime_error(folder.string() + ": this is neither a folder with train, dev and test in it, nor an "
                                               "unpacked LDC release, which has data/amrs/split or data/split");
}

std::vector<Recipe> Experiment::systems() const {
    const nlohmann::json json = readRecipeJson(plan);
    std::vector<Recipe> recipes;
    std::string names;
    try {
        const fs::path base =
            budget.empty() ? json.at("budgets").at(data.isLdc ? "ldc" : "open").get<std::string>() : budget.string();
        for (const nlohmann::json& system : json.at("systems")) {
            const std::string name = system.at("name");
            if (name.empty() || !hub::isPlainName(name) ||
                std::ranges::count(recipes, name, [](const Recipe& recipe) { return recipe.model.name; }) > 0)
                throw std::runtime_error(plan.string() +
                                         ": each system needs its own name, of letters, digits and hyphens");
            names += (names.empty() ? "" : ", ") + name;
            if (!only.empty() && std::ranges::count(only, name) == 0)
                continue;
            recipes.push_back(Recipe::read(base, system));
            if (steps > 0)
                recipes.back().setSteps(steps);
        }
    } catch (const nlohmann::json::exception& error) {
        throw std::runtime_error(plan.string() + ": not a valid plan: " + error.what());
    }
    if (recipes.empty() || recipes.size() < only.size())
        throw std::runtime_error("the plan's systems are " + names);
    return recipes;
}

fs::path Experiment::run(const TrainingObserver& observer, SessionFiller::Options filling) const {
    const std::vector<Recipe> recipes = systems();
    TrainingRequest request;
    request.data = data.train;
    request.dev = corpusFiles(data.dev);
    request.source = analysis.backbone;
    request.runtime = analysis.runtime;

    std::string joined;
    for (const fs::path& file : corpusFiles(onDev ? data.dev : data.test))
        joined += text::readTextFile(file) + "\n\n";
    const fs::path scored = output / (onDev ? "dev.amr" : "test.amr");
    fs::create_directories(output);
    text::replaceFile(scored, joined);
    const std::vector<amr::Entry> entries = amr::readCorpusFile(scored);
    filling.failed = [&](const amr::Problem& problem) { observer.skipped(scored, problem); };
    fs::path session = fs::path(scored).replace_extension(".amrlens");
    SessionFiller filler(session, scored, entries);

    for (const Recipe& recipe : recipes) {
        request.recipe = recipe;
        request.output = output / recipe.model.name;
        observer.note("training " + recipe.model.name);
        // A finished system's checkpoint says whether it had this budget and data. Without one, it is taken on trust.
        if (!fs::exists(request.output / "model.json") || fs::exists(request.output / "checkpoint.safetensors"))
            runTraining(request, observer, filling.stop);
        observer.note(std::format("generating with {}", recipe.model.name));
        AnalyserSettings settings = analysis;
        settings.model = request.output;
        const Analyser analyser(settings, observer.download, filling.stop);
        if (analyser.lacksBackbone())
            observer.note(Analyser::wordsAloneNote);
        filler.fill(analyser, recipe.model.name, {}, filling);
    }
    return session;
}

} // namespace amrlens::analysis
