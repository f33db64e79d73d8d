#include "model/neural/checkpoint.h"

#include "model/hub/backbone.h"
#include "model/neural/tensor_file.h"
#include "model/text/files.h"

#include <nlohmann/json.hpp>

namespace amrlens::neural {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

/// Of every published BART, for a checkpoint that comes without config.json.
constexpr std::int64_t bartHeadWidth = 64;
/// T5 has no limit of its own; this one bounds the cost, as BART's does.
constexpr std::int64_t t5Positions = 1024;

class Shapes {
public:
    explicit Shapes(const TensorFile& file) : m_file(file) {}

    /// The whole name of the first tensor that ends so; empty when there is none.
    std::string ending(std::string_view end) const {
        for (const auto& [name, entry] : m_file.entries()) {
            if (name.ends_with(end))
                return name;
        }
        return {};
    }

    /// Whether some tensor ends so. What precedes that becomes the prefix.
    bool findPrefix(std::string_view end, Config& config) const {
        const std::string name = ending(end);
        if (!name.empty())
            config.prefix = name.substr(0, name.size() - end.size());
        return !name.empty();
    }

    std::int64_t extent(const std::string& name, std::size_t axis) const {
        const auto found = m_file.entries().find(name);
        if (found == m_file.entries().end() || found->second.shape.size() != 2 || found->second.shape[axis] < 1)
            throw std::runtime_error("it lacks the matrix " + name);
        return found->second.shape[axis];
    }

    int layers(const std::string& before, const std::string& after) const {
        int count = 0;
        while (m_file.contains(c10::str(before, count, after)))
            ++count;
        return count;
    }

private:
    const TensorFile& m_file;
};

Json readSettings(const fs::path& file) {
    try {
        return fs::exists(file) ? Json::parse(text::readTextFile(file)) : Json::object();
    } catch (const Json::exception& error) {
        throw std::runtime_error(file.filename().string() + ": " + error.what());
    }
}

void requireSetting(const Json& settings, const char* key, const Json& found) {
    if (const Json stated = settings.value(key, Json()); !stated.is_null() && stated != found)
        throw std::runtime_error(c10::str("config.json has ", key, ' ', stated, ", but the weights need ", found));
}

void describeBart(const Shapes& shapes, const Json& settings, Config& config) {
    config.width = config.attentionWidth = shapes.extent(config.prefix + "encoder.layers.0.fc1.weight", 1);
    config.feedForwardWidth = shapes.extent(config.prefix + "encoder.layers.0.fc1.weight", 0);
    config.heads = settings.value("encoder_attention_heads", std::max<std::int64_t>(config.width / bartHeadWidth, 1));
    config.maxPositions = shapes.extent(config.prefix + "encoder.embed_positions.weight", 0) - 2;
    config.encoderLayers = shapes.layers(config.prefix + "encoder.layers.", ".fc1.weight");
    config.decoderLayers = shapes.layers(config.prefix + "decoder.layers.", ".fc1.weight");
    config.logitsBias = shapes.ending("final_logits_bias");
    requireSetting(settings, "model_type", "bart");
    requireSetting(settings, "encoder_layers", config.encoderLayers);
    requireSetting(settings, "decoder_layers", config.decoderLayers);
    requireSetting(settings, "decoder_attention_heads", config.heads);
    if (settings.value("scale_embedding", false) || settings.value("activation_function", "gelu") != "gelu" ||
        !shapes.ending("encoder.layer_norm.weight").empty())
        throw std::runtime_error(
            "only BART itself is supported: GELU, unscaled embeddings, and norms after each layer");
}

void describeT5(const Shapes& shapes, const Json& settings, Config& config) {
    const std::string first = config.prefix + "encoder.block.0.layer.";
    if (!shapes.ending("wi_0.weight").empty() || !settings.value("tie_word_embeddings", true) ||
        settings.value("feed_forward_proj", "relu") != "relu" ||
        settings.value("relative_attention_max_distance", 128) != 128)
        throw std::runtime_error("only the original T5 is supported, not version 1.1, Flan-T5 or mT5");
    config.family = Family::T5;
    config.width = shapes.extent(first + "0.SelfAttention.q.weight", 1);
    config.attentionWidth = shapes.extent(first + "0.SelfAttention.q.weight", 0);
    config.heads = shapes.extent(first + "0.SelfAttention.relative_attention_bias.weight", 1);
    config.feedForwardWidth = shapes.extent(first + "1.DenseReluDense.wi.weight", 0);
    config.maxPositions = t5Positions;
    config.encoderLayers = shapes.layers(config.prefix + "encoder.block.", ".layer.0.SelfAttention.q.weight");
    config.decoderLayers = shapes.layers(config.prefix + "decoder.block.", ".layer.0.SelfAttention.q.weight");
    config.isAmrlib = settings.contains(Json::json_pointer("/task_specific_params/translation_amr_to_text"));
    requireSetting(settings, "model_type", "t5");
    requireSetting(settings, "num_layers", config.encoderLayers);
    requireSetting(settings, "num_decoder_layers", config.decoderLayers);
}

Config describe(const fs::path& checkpoint, const TensorFile& weights) {
    const Shapes shapes(weights);
    const fs::path folder = settingsFolder(checkpoint);
    Json settings = readSettings(folder / "config.json");
    settings.update(readSettings(folder / "generation_config.json"));
    Config config;
    if (shapes.findPrefix("encoder.layers.0.fc1.weight", config))
        describeBart(shapes, settings, config);
    else if (shapes.findPrefix("encoder.block.0.layer.0.SelfAttention.q.weight", config))
        describeT5(shapes, settings, config);
    else
        throw std::runtime_error("its tensors are those of neither BART nor T5");
    if (config.heads < 1 || config.attentionWidth % config.heads != 0 || config.decoderLayers < 1)
        throw std::runtime_error("its sizes do not describe an encoder and a decoder");

    // A safetensors file has tied tensors once, under any one of their names.
    for (const char* name :
         {"lm_head.weight", "encoder.embed_tokens.weight", "decoder.embed_tokens.weight", "shared.weight"}) {
        if (std::string found = shapes.ending(name); !found.empty())
            config.embedding = std::move(found);
    }
    config.vocabularySize = shapes.extent(config.embedding.empty() ? "shared.weight" : config.embedding, 0);
    requireSetting(settings, "d_model", config.width);
    requireSetting(settings, "vocab_size", config.vocabularySize);
    config.forcesBegin = settings.value("forced_bos_token_id", Json()) == 0 ||
                         settings.value("force_bos_token_to_be_generated", Json()) == true;
    config.stopsEarly = settings.value("early_stopping", Json()) == true;
    config.isAmrlib = config.isAmrlib || !readSettings(folder / "amrlib_meta.json").empty();
    return config;
}

} // namespace

fs::path settingsFolder(const fs::path& checkpoint) {
    return std::ranges::count(hub::weightFiles, checkpoint.filename()) > 0 ? checkpoint.parent_path() : checkpoint;
}

Config inspectCheckpoint(const fs::path& checkpoint, const TensorFile& weights) {
    try {
        return describe(checkpoint, weights);
    } catch (const std::exception& error) {
        throw std::runtime_error(checkpoint.string() + ": cannot use this model: " + error.what());
    }
}

Config inspectCheckpoint(const fs::path& checkpoint) {
    return inspectCheckpoint(checkpoint, TensorFile(hub::weightsIn(checkpoint)));
}

} // namespace amrlens::neural
