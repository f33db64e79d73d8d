#pragma once

#include "model/hub/model_folder.h"
#include "model/neural/runtime.h"
#include "model/neural/safetensors.h"

namespace amrlens::neural {

/// The sizes in a BART's config.json.
struct BartConfig {
    std::int64_t width = 0;
    std::int64_t heads = 0;
    std::int64_t feedForwardWidth = 0;
    std::int64_t vocabularySize = 0;
    std::int64_t maxPositions = 0;
    int encoderLayers = 0;
    int decoderLayers = 0;
};

/// What layers are built from: the backbone's frozen tensors, and the model's own.
class Weights {
public:
    enum class Use : std::uint8_t {
        Inference, ///< the model's tensors are read from its folder
        Training,  ///< they are made afresh, and require gradients
    };

    Weights(const hub::ModelFolder& model, const std::filesystem::path& backbone, Runtime runtime, Use use,
            std::stop_token stop = {});

    /// These throw std::runtime_error when the tensor is missing or has another shape.
    at::Tensor frozen(const std::string& name, at::IntArrayRef shape) const;
    /// As frozen(), but one copy serves all the networks that are alive, so it must never be changed.
    at::Tensor shared(const std::string& name, at::IntArrayRef shape) const;
    at::Tensor own(const std::string& name, at::IntArrayRef shape, const std::function<at::Tensor()>& initial);

    /// Uniform in ±1/sqrt(columns), from a generator with a fixed seed.
    at::Tensor randomMatrix(std::int64_t rows, std::int64_t columns);

    const Tensors& owned() const { return m_own; }
    const BartConfig& config() const { return m_config; }
    const hub::Architecture& architecture() const { return m_architecture; }
    bool training() const { return m_use == Use::Training; }
    Precision precision() const { return m_runtime.precision; }
    at::Device device() const { return m_runtime.device == Device::Cuda ? at::kCUDA : at::kCPU; }

private:
    hub::Architecture m_architecture;
    Runtime m_runtime;
    Use m_use;
    std::stop_token m_stop;
    BartConfig m_config;
    std::filesystem::path m_backboneFile;
    SafetensorsFile m_backbone;
    Tensors m_own;
    at::Generator m_random;
};

} // namespace amrlens::neural
