#include "model/hub/model_folder.h"

#include "model/hub/checksum.h"
#include "model/text/files.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <format>

namespace amrlens::hub {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BackboneFile, name, size, sha256)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Backbone, name, revision, files)

namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 7> linearisationNames{
    "depth-first-pointers", "penman", "spring", "amrbart-1", "amrbart-2", "ukp", "anonymised"};

void requirePlainName(std::string_view name) {
    if (!isPlainName(name))
        throw std::runtime_error(std::format("\"{}\" is not a valid part of a backbone's name", name));
}

} // namespace

Backbone backboneFromJson(const nlohmann::json& json) {
    auto backbone = json.get<Backbone>();
    const std::size_t slash = backbone.name.find('/');
    requirePlainName(backbone.name.substr(0, slash));
    requirePlainName(backbone.name.substr(slash + 1));
    requirePlainName(backbone.revision);
    for (const BackboneFile& file : backbone.files)
        requirePlainName(file.name);
    return backbone;
}

Linearisation linearisationFromJson(const nlohmann::json& json) {
    const auto* found = std::ranges::find(linearisationNames, json.get<std::string>());
    if (found == linearisationNames.end())
        throw std::runtime_error("the linearisation " + json.dump() + " is unknown");
    return static_cast<Linearisation>(found - linearisationNames.begin());
}

Architecture architectureFromJson(const nlohmann::json& json) {
    Architecture shape{.rank = json.value("rank", 0),
                       .scale = json.value("scale", 1.0F),
                       .headWidth = json.value("head_width", 0),
                       .layers = json.value("layers", 0),
                       .coverage = json.value("coverage", false),
                       .guided = json.value("guided", false),
                       .reconstruction = json.value("reconstruction", false),
                       .full = json.value("full", false),
                       .encoder = json.value("encoder", ""),
                       .embedding = json.value("embedding", 0),
                       .width = json.value("width", 0)};
    if (!shape.isStructural())
        return shape;
    if (std::ranges::count(structuralEncoders, shape.encoder) == 0)
        throw std::runtime_error("the encoder \"" + shape.encoder + "\" is unknown");
    const auto fits = [](int size) { return size >= 2 && size <= 4096 && size % 2 == 0; };
    if (!fits(shape.embedding) || !fits(shape.width) ||
        (shape.encoder.starts_with("gcn-") && shape.embedding != shape.width))
        throw std::runtime_error(
            "an encoder needs an even embedding and width of up to 4096, and a GCN alone the same for both");
    return {.encoder = shape.encoder, .embedding = shape.embedding, .width = shape.width};
}

Decoding decodingFromJson(const nlohmann::json& json) {
    return {.lengthPenalty = json.value("length_penalty", 1.0F),
            .coverageReward = json.value("coverage_reward", 0.0F),
            .repetitionCost = json.value("repetition_cost", 0.0F),
            .wordEvidence = json.value("word_evidence", 0.0F),
            .wordThreshold = json.value("word_threshold", 0.0F)};
}

nlohmann::json toJson(const Decoding& decoding) {
    // As the shortest decimal of the float: 0.8, not 0.800000011920929.
    const auto plain = [](float value) { return nlohmann::json::parse(std::format("{}", value)); };
    return {{"length_penalty", plain(decoding.lengthPenalty)},
            {"coverage_reward", plain(decoding.coverageReward)},
            {"repetition_cost", plain(decoding.repetitionCost)},
            {"word_evidence", plain(decoding.wordEvidence)},
            {"word_threshold", plain(decoding.wordThreshold)}};
}

ModelFolder readModelFolder(const fs::path& path, std::string_view kind) {
    if (!fs::exists(path / "model.json"))
        throw std::runtime_error(path.string() + ": no such model: there is no model.json");
    ModelFolder model;
    model.path = path;
    try {
        const auto manifest = nlohmann::json::parse(text::readTextFile(path / "model.json"));
        if (const int format = manifest.at("format"); format > modelFormatVersion)
            throw std::runtime_error(std::format("its format is {}, and this amrlens reads up to {}; upgrade amrlens",
                                                 format, modelFormatVersion));
        model.name = manifest.at("name");
        model.kind = manifest.at("kind");
        if (model.kind != kind)
            throw std::runtime_error(std::format("it is a {}, and a {} is needed", model.kind, kind));
        if (kind == generatorKind)
            model.linearisation = linearisationFromJson(manifest.at("linearisation"));
        model.architecture = architectureFromJson(manifest.at("architecture"));
        if (model.architecture.isStructural() != (model.linearisation == Linearisation::Anonymised))
            throw std::runtime_error(R"(an "encoder" and the linearisation "anonymised" go together)");
        if (!model.architecture.isStructural())
            model.backbone = backboneFromJson(manifest.at("backbone"));
        model.decoding = decodingFromJson(manifest.value("decoding", nlohmann::json::object()));
        model.calibration = manifest.value("calibration", model.calibration);
        model.weightsSha256 = manifest.at("weights_sha256");
        const auto vocabulary = nlohmann::json::parse(text::readTextFile(path / "vocabulary.json"));
        vocabulary.at("added").get_to(model.addedTokens);
        vocabulary.at("roles").get_to(model.roles);
        model.writtenTokens = vocabulary.value("written", 0);
        if (sha256OfFile(model.weights()) != model.weightsSha256)
            throw std::runtime_error("weights.safetensors is damaged: its checksum differs from the one in model.json");
    } catch (const std::exception& error) {
        throw std::runtime_error(std::format("{}: cannot use this model: {}", path.string(), error.what()));
    }
    return model;
}

void writeModelFolder(const ModelFolder& model, const nlohmann::json& training) {
    const Architecture& architecture = model.architecture;
    nlohmann::json manifest{{"format", modelFormatVersion},
                            {"name", model.name},
                            {"kind", model.kind},
                            {"backbone", model.backbone},
                            {"architecture",
                             {{"rank", architecture.rank},
                              {"scale", architecture.scale},
                              {"head_width", architecture.headWidth},
                              {"coverage", architecture.coverage},
                              {"guided", architecture.guided},
                              {"reconstruction", architecture.reconstruction}}},
                            {"weights_sha256", sha256OfFile(model.weights())},
                            {"training", training}};
    if (model.kind == generatorKind) {
        manifest["linearisation"] = linearisationNames.at(static_cast<std::size_t>(model.linearisation));
        manifest["architecture"]["full"] = architecture.full;
        manifest["decoding"] = toJson(model.decoding);
    }
    if (model.kind == checkerKind) {
        manifest["architecture"] = {{"head_width", architecture.headWidth}, {"layers", architecture.layers}};
        manifest["calibration"] = model.calibration;
    }
    nlohmann::json vocabulary{{"added", model.addedTokens}, {"roles", model.roles}};
    if (architecture.isStructural()) {
        manifest.erase("backbone");
        manifest["architecture"] = {
            {"encoder", architecture.encoder}, {"embedding", architecture.embedding}, {"width", architecture.width}};
        vocabulary["written"] = model.writtenTokens;
    }
    text::replaceFile(model.path / "vocabulary.json", vocabulary.dump() + '\n');
    text::replaceFile(model.path / "model.json", manifest.dump(2) + '\n');
}

} // namespace amrlens::hub
