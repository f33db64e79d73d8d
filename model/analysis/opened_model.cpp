#include "model/analysis/opened_model.h"

#include "model/hub/checksum.h"
#include "model/hub/repository.h"
#include "model/hub/resources.h"
#include "model/neural/word_vocabulary.h"
#include "model/text/files.h"

#include <nlohmann/json.hpp>

#include <format>

namespace amrlens::analysis {
namespace {

namespace fs = std::filesystem;

/// Returns what `work` does, and puts the model's place before what it throws.
template <typename Work>
auto naming(const fs::path& model, Work work) {
    try {
        return work();
    } catch (const std::exception& error) {
        throw std::runtime_error(std::format("{}: cannot use this model: {}", model.string(), error.what()));
    }
}

} // namespace

std::unique_ptr<const neural::Vocabulary> OpenedModel::vocabulary() const {
    return naming(folder.path.empty() ? backbone : folder.path,
                  [&] { return neural::Vocabulary::create(folder, config, tokeniser.get()); });
}

OpenedModel ModelOpener::on(hub::ModelFolder folder, const fs::path& backbone) const {
    if (folder.architecture.isStructural()) {
        OpenedModel model{std::move(folder), {}, {}, {}, {}};
        model.config.maxPositions = neural::WordVocabulary::maxTokens;
        model.tokeniser = std::async(std::launch::deferred, [] { return std::shared_ptr<const text::Tokeniser>(); });
        return model;
    }
    OpenedModel model{
        std::move(folder), backbone, hub::weightsIn(backbone).parent_path(), neural::inspectCheckpoint(backbone), {}};
    const bool isT5 = model.config.family == neural::Family::T5;
    const auto hasTokeniser = [&](const fs::path& place) {
        return isT5 ? fs::exists(place / "spiece.model")
                    : fs::exists(place / "vocab.json") && fs::exists(place / "merges.txt");
    };
    if (!hasTokeniser(model.tokeniserFolder) && !source.folder.empty() && hasTokeniser(source.folder)) {
        model.tokeniserFolder = source.folder;
    } else if (!hasTokeniser(model.tokeniserFolder)) {
        const auto known =
            nlohmann::json::parse(text::readTextFile(hub::resourcesFolder() / "vocabularies" / "tokenisers.json"));
        model.tokeniserFolder =
            hub::fetchBackbone(hub::backboneFromJson(known.at(isT5 ? "t5" : "bart")), source.at({}), download, stop);
    }
    model.tokeniser = std::async(std::launch::async, [isT5, place = model.tokeniserFolder] {
        return isT5 ? text::readSentencePiece(place) : std::make_shared<const text::Bpe>(place);
    });
    return model;
}

OpenedModel ModelOpener::generator(const fs::path& location) const {
    const fs::path path =
        hub::isRepository(location) ? hub::fetchRepository(location.string(), source, download, stop) : location;
    if (std::error_code error; fs::exists(path / "model.json", error)) {
        hub::ModelFolder folder = hub::readModelFolder(path, hub::generatorKind);
        if (folder.architecture.isStructural())
            return on(std::move(folder), {});
        const fs::path backbone = hub::fetchBackbone(
            folder.backbone, fs::exists(folder.ownBackbone()) ? source.at(folder.ownBackbone()) : source, download,
            stop);
        return on(std::move(folder), backbone);
    }
    OpenedModel model = on({}, path);
    hub::ModelFolder& folder = model.folder;
    folder.linearisation =
        naming(location, [&] { return neural::Vocabulary::identify(model.config, *model.tokeniser.get()); });
    folder.name = hub::nameOfModel(location);
    folder.kind = hub::generatorKind;
    folder.weightsSha256 = hub::sha256OfFile(hub::weightsIn(path));
    folder.backbone.files = {{.name = {}, .sha256 = folder.weightsSha256}};
    return model;
}

hub::Library::Entry ModelOpener::add(const hub::Library& library, hub::Library::Entry entry) const {
    const OpenedModel model = generator(entry.location);
    model.vocabulary();
    entry.description = describe(model);
    library.add(entry);
    return entry;
}

std::string describe(const OpenedModel& model) {
    if (const hub::Architecture& shape = model.folder.architecture; shape.isStructural())
        return std::format("Trained in amrlens: {} of width {}", shape.encoder, shape.width);
    constexpr std::array makers{"", "amrlib", "SPRING", "AMRBART v1", "AMRBART v2", "UKP"};
    const neural::Config& config = model.config;
    return std::format("{}: {}, {}+{} layers of width {}",
                       model.folder.path.empty() ? makers.at(static_cast<std::size_t>(model.folder.linearisation))
                                                 : "Trained in amrlens",
                       config.family == neural::Family::T5 ? "T5" : "BART", config.encoderLayers, config.decoderLayers,
                       config.width);
}

} // namespace amrlens::analysis
