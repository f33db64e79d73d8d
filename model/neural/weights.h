#pragma once

#include "model/hub/model_folder.h"
#include "model/neural/checkpoint.h"
#include "model/neural/runtime.h"
#include "model/neural/tensor_file.h"

#include <optional>

namespace amrlens::neural {

/// What layers are built from: the backbone's frozen tensors, and the model's own.
class Weights {
public:
    enum class Use : std::uint8_t {
        Inference,
        Training, ///< the model's tensors require gradients, and are made afresh where `own` lacks them
    };

    /// `own` is the file with the model's tensors, or empty. A structural model has no backbone.
    Weights(const hub::Architecture& architecture, const std::filesystem::path& own,
            const std::filesystem::path& backbone, Runtime runtime, Use use, std::stop_token stop = {});
    /// For inference. A model without a folder is its backbone alone.
    Weights(const hub::ModelFolder& model, const std::filesystem::path& backbone, Runtime runtime,
            std::stop_token stop = {})
        : Weights(model.architecture, model.path.empty() ? model.path : model.weights(), backbone, runtime,
                  Use::Inference, std::move(stop)) {}

    /// These throw std::runtime_error when the tensor is missing or has another shape.
    at::Tensor frozen(const std::string& name, at::IntArrayRef shape) const;
    at::Tensor own(const std::string& name, at::IntArrayRef shape, const std::function<at::Tensor()>& initial);
    /// One of the model's own that starts as a randomMatrix().
    at::Tensor ownMatrix(const std::string& name, std::int64_t rows, std::int64_t columns);
    /// One of the backbone's tensors or, where `isTuned`, the model's own copy of it.
    at::Tensor tuned(const std::string& name, at::IntArrayRef shape, bool isTuned);
    /// Unless the model has its own, one copy serves all the networks that are alive, so it must never be changed.
    at::Tensor tokenTable();
    /// Undefined where the backbone has none.
    at::Tensor logitsBias() const;
    /// The rows of one of the backbone's matrices.
    std::int64_t rows(const std::string& name) const;

    /// Uniform in ±1/sqrt(columns), from a generator with a fixed seed.
    at::Tensor randomMatrix(std::int64_t rows, std::int64_t columns);

    /// In training, all that own() has given.
    const Tensors& owned() const { return m_own; }
    const Config& config() const { return m_config; }
    const hub::Architecture& architecture() const { return m_architecture; }
    bool isT5() const { return m_config.family == Family::T5; }
    bool training() const { return m_use == Use::Training; }
    Precision precision() const { return m_runtime.precision; }
    at::Device device() const {
        return m_runtime.device == Device::Cuda
                   ? at::Device(at::kCUDA, static_cast<at::DeviceIndex>(m_runtime.gpu % at::getNumGPUs()))
                   : at::kCPU;
    }

private:
    const TensorFile& backbone() const;
    at::Tensor read(const TensorFile& file, const std::string& name, at::IntArrayRef shape) const;

    hub::Architecture m_architecture;
    Runtime m_runtime;
    Use m_use;
    std::stop_token m_stop;
    std::optional<TensorFile> m_backbone;
    Config m_config;
    std::optional<TensorFile> m_ownFile;
    Tensors m_own;
    at::Generator m_random;
};

} // namespace amrlens::neural
