#include "model/neural/weights.h"

#include "model/text/files.h"

#include <nlohmann/json.hpp>

#include <mutex>

namespace amrlens::neural {
namespace {

BartConfig readConfig(const std::filesystem::path& path) {
    try {
        const auto json = nlohmann::json::parse(text::readTextFile(path));
        if (json.at("model_type") != "bart" || json.value("scale_embedding", false) ||
            json.value("activation_function", "gelu") != "gelu")
            throw std::runtime_error(path.string() + ": only BART with GELU and unscaled embeddings is supported");
        const BartConfig config{.width = json.at("d_model"),
                                .heads = json.at("encoder_attention_heads"),
                                .feedForwardWidth = json.at("encoder_ffn_dim"),
                                .vocabularySize = json.at("vocab_size"),
                                .maxPositions = json.at("max_position_embeddings"),
                                .encoderLayers = json.at("encoder_layers"),
                                .decoderLayers = json.at("decoder_layers")};
        if (config.heads < 1 || config.width % config.heads != 0 || config.decoderLayers < 1)
            throw std::runtime_error(path.string() + ": the sizes do not describe a BART");
        return config;
    } catch (const nlohmann::json::exception& error) {
        throw std::runtime_error(path.string() + ": " + error.what());
    }
}

void requireShape(const at::Tensor& tensor, const std::string& name, at::IntArrayRef shape) {
    if (tensor.sizes() != shape)
        throw std::runtime_error(c10::str("the weights do not fit the model: ", name, " has the shape ", tensor.sizes(),
                                          " where ", shape, " is needed"));
}

} // namespace

Weights::Weights(const hub::ModelFolder& model, const std::filesystem::path& backbone, Runtime runtime, Use use,
                 std::stop_token stop)
    : m_architecture(model.architecture), m_runtime(runtime.resolved()), m_use(use), m_stop(std::move(stop)),
      m_config(readConfig(backbone / "config.json")), m_backboneFile(backbone / "model.safetensors"),
      m_backbone(m_backboneFile),
      m_own(training() || model.path.empty() ? Tensors() : SafetensorsFile(model.weights()).readAll()),
      m_random(at::detail::createCPUGenerator(1)) {}

at::Tensor Weights::frozen(const std::string& name, at::IntArrayRef shape) const {
    hub::throwIfCancelled(m_stop);
    // A BartModel and a BartForConditionalGeneration are saved under different names.
    const at::Tensor tensor = m_backbone.read(m_backbone.contains("model." + name) ? "model." + name : name);
    requireShape(tensor, name, shape);
    return tensor.to(device());
}

at::Tensor Weights::shared(const std::string& name, at::IntArrayRef shape) const {
    using Weak = c10::weak_intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>;
    static std::mutex mutex;
    static std::map<std::string, Weak> loaded;
    const auto written = std::filesystem::last_write_time(m_backboneFile).time_since_epoch().count();
    const std::string key =
        c10::str(std::filesystem::canonical(m_backboneFile), written, name, shape, device(), training());
    const std::scoped_lock lock(mutex);
    if (const auto found = loaded.find(key); found != loaded.end()) {
        if (at::Tensor alive(found->second.lock()); alive.defined())
            return alive;
    }
    const at::Tensor tensor = frozen(name, shape);
    loaded.insert_or_assign(key, Weak(tensor.getIntrusivePtr()));
    return tensor;
}

at::Tensor Weights::own(const std::string& name, at::IntArrayRef shape, const std::function<at::Tensor()>& initial) {
    if (training())
        m_own[name] = initial().to(device()).requires_grad_();
    const auto found = m_own.find(name);
    if (found == m_own.end())
        throw std::runtime_error("the weights do not fit the model: " + name + " is missing");
    requireShape(found->second, name, shape);
    return found->second.to(device());
}

at::Tensor Weights::randomMatrix(std::int64_t rows, std::int64_t columns) {
    const double bound = 1 / std::sqrt(static_cast<double>(columns));
    return at::empty({rows, columns}).uniform_(-bound, bound, m_random);
}

} // namespace amrlens::neural
