#include "model/analysis/training_run.h"

#include "model/analysis/example_maker.h"
#include "model/analysis/model_card.h"
#include "model/analysis/training_plan.h"
#include "model/hub/repository.h"
#include "model/text/files.h"

#include <format>

namespace amrlens::analysis {
namespace {

namespace fs = std::filesystem;

/// The backbone that the recipe pins or names, or else the one in the source's folder.
OpenedModel fromBackbone(hub::ModelFolder model, const ModelOpener& opener) {
    if (model.architecture.isStructural())
        return opener.on(std::move(model), {});
    fs::path folder = opener.source.folder;
    const std::string name = model.backbone.name;
    if (!model.backbone.files.empty()) {
        folder = hub::fetchBackbone(model.backbone, opener.source, opener.download, opener.stop);
    } else if (!folder.empty()) {
        model.backbone = hub::describeBackbone(folder);
    } else if (hub::isRepository(name)) {
        folder = hub::fetchRepository(name, opener.source, opener.download, opener.stop);
        model.backbone = {name, folder.filename().string(), hub::describeBackbone(folder).files};
    } else {
        throw std::runtime_error("the recipe names no backbone on Hugging Face; give one with --backbone FOLDER");
    }
    return opener.on(std::move(model), folder);
}

/// An amrlens model keeps its shape. Someone's checkpoint gets the recipe's adapters, or is tuned in full.
OpenedModel fromGenerator(const TrainingRequest& request, const ModelOpener& opener) {
    if (request.recipe.model.kind != hub::generatorKind)
        throw std::runtime_error("only a generator can go on from another model");
    OpenedModel base = opener.generator(request.from);
    if (const hub::Architecture& shape = request.recipe.model.architecture; base.folder.path.empty())
        base.folder.architecture = {.rank = shape.rank, .scale = shape.scale, .full = shape.full};
    return base;
}

/// Puts a backbone that cannot be downloaded again into the model's folder, sharing its disk space where possible.
void keepBackbone(const OpenedModel& base, hub::ModelFolder& model) {
    const auto keep = [&](const fs::path& file, const fs::path& name) {
        const fs::path kept = model.ownBackbone() / name;
        std::error_code error;
        if (fs::equivalent(file, kept, error))
            return;
        fs::remove(kept);
        if (fs::create_hard_link(fs::canonical(file), kept, error); error)
            fs::copy_file(file, kept);
    };
    fs::create_directories(model.ownBackbone());
    const fs::path weights = hub::weightsIn(base.backbone);
    keep(weights, hub::weightFiles.at(weights.extension() == ".safetensors" ? 0 : 1));
    for (const fs::path name : hub::companionFiles) {
        const bool isSettings = name.extension() == ".json" && name != "vocab.json";
        if (const fs::path file = (isSettings ? neural::settingsFolder(base.backbone) : base.tokeniserFolder) / name;
            fs::exists(file))
            keep(file, name);
    }
    model.backbone = hub::describeBackbone(model.ownBackbone());
}

neural::TrainingJob jobFor(const TrainingRequest& request, const OpenedModel& base) {
    const Recipe& recipe = request.recipe;
    neural::TrainingJob job;
    job.model = base.folder;
    job.model.path = request.output;
    job.backbone = base.backbone;
    if (!request.from.empty())
        job.model.name = hub::nameOfModel(request.output);
    if (!base.folder.path.empty())
        job.start = base.folder.weights();
    job.runtime = request.runtime.resolvedForTraining(job.model.architecture.full);
    if (job.model.architecture.isStructural())
        job.runtime.precision = neural::Precision::Fp32;
    job.runtime.gpu = request.team.localRank;
    job.team = request.team;
    job.lossWeights = recipe.lossWeights;
    job.method = recipe.method;
    job.dropout = recipe.dropout;
    if (recipe.accumulate > 1)
        job.tokensAtOnce = recipe.batchTokens;
    return job;
}

void requireFreeFolder(const TrainingRequest& request) {
    const fs::path& output = request.output;
    const bool isStart = fs::exists(output) && fs::exists(request.from) && fs::equivalent(output, request.from);
    const auto has = [&](const char* name) { return fs::exists(output / name); };
    if (isStart || ((has("weights.safetensors") || has("backbone") || std::ranges::any_of(hub::weightFiles, has)) &&
                    !has("checkpoint.safetensors")))
        throw std::runtime_error(output.string() + ": this folder already holds a model; choose another");
}

} // namespace

std::string fineTuningRecipe(const fs::path& location) {
    std::error_code error;
    const bool isFull = fs::exists(location / "model.json", error) &&
                        hub::readModelFolder(location, hub::generatorKind).architecture.full;
    return isFull ? "fine-tune-full" : "fine-tune";
}

void runTraining(const TrainingRequest& request, const TrainingObserver& observer, const std::stop_token& stop) {
    requireFreeFolder(request);
    Recipe recipe = request.recipe;
    TrainingData data(request, recipe, observer);
    const ModelOpener opener{request.source, observer.download, stop};
    const OpenedModel base = request.from.empty() ? fromBackbone(recipe.model, opener) : fromGenerator(request, opener);
    neural::TrainingJob job = jobFor(request, base);

    const ExampleMaker makeExamples(request, recipe, base, data, job);
    job.examples = makeExamples(data.entries);
    std::ranges::copy_if(makeExamples(data.dev), std::back_inserter(job.devExamples),
                         [&](const neural::Example& example) { return makeExamples.isUsable(example); });
    nlohmann::json record = recipe.settings();
    std::size_t usable = 0;
    for (auto& [name, indices] : data.sources) {
        std::erase_if(indices, [&](int index) { return !makeExamples.isUsable(job.examples[index]); });
        record["pairs"][name] = indices.size();
        usable += indices.size();
    }
    std::vector<double> places;
    std::ranges::transform(data.entries, std::back_inserter(places), placeOf);
    TrainingPlan plan = planSteps(recipe, data.sources, job.examples, places);
    job.steps = std::move(plan.steps);
    std::size_t seen = 0;
    for (const neural::TrainingStep& step : job.steps)
        seen += step.examples.size();
    record.update({{"held_out", data.heldOut}, {"precision", job.runtime.precisionName()}, {"pairs_seen", seen}});
    if (!request.from.empty())
        record["from"] = {{"name", base.folder.name}, {"sha256", base.folder.weightsSha256}};
    observer.note(std::format("{} pairs ({} held out, {} too long or unaligned) and {} for the dev loss, {} added "
                              "tokens; {} steps over {} pairs on {} in {}",
                              usable, data.heldOut, data.entries.size() - usable, job.devExamples.size(),
                              job.model.addedTokens.size(), job.steps.size(), seen, job.runtime.deviceName(),
                              job.runtime.precisionName()));
    if (job.model.kind == hub::checkerKind)
        makeExamples.makeFaults(observer, stop);
    else if (job.model.kind == hub::generatorKind)
        makeExamples.vary(plan.variations, stop);

    std::vector<amr::Entry>().swap(data.entries);
    fs::create_directories(request.output);
    const neural::TrainingResult result = neural::train(job, observer.report, stop);
    if (!request.team.leads())
        return;
    if (!request.from.empty() && (base.folder.path.empty() || fs::exists(base.folder.ownBackbone())))
        keepBackbone(base, job.model);
    record["kept_step"] = result.keptStep;
    hub::writeModelFolder(job.model, record);
    if (!fs::exists(request.output / "README.md"))
        text::replaceFile(request.output / "README.md", modelCard(job.model, record, result));
}

} // namespace amrlens::analysis
