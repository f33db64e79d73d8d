#include "model/neural/weights.h"

#include <mutex>

namespace amrlens::neural {

Weights::Weights(const hub::Architecture& architecture, const std::filesystem::path& own,
                 const std::filesystem::path& backbone, Runtime runtime, Use use, std::stop_token stop)
    : m_architecture(architecture), m_runtime(runtime.resolved()), m_use(use), m_stop(std::move(stop)),

      m_random(at::detail::createCPUGenerator(1)) {
    if (!architecture.isStructural())
        m_config = inspectCheckpoint(backbone, m_backbone.emplace(hub::weightsIn(backbone)));
    if (!own.empty())
        m_ownFile.emplace(own);
}

const TensorFile& Weights::backbone() const {
    if (!m_backbone)
        throw std::runtime_error("this kind of model needs a backbone");
    return *m_backbone;
}

at::Tensor Weights::read(const TensorFile& file, const std::string& name, at::IntArrayRef shape) const {
    hub::throwIfCancelled(m_stop);
    const at::Tensor tensor = file.read(name);
    if (tensor.sizes() != shape)
        throw std::runtime_error(c10::str(file.path().string(), ": the weights do not fit the model: ", name,
                                          " has the shape ", tensor.sizes(), " where ", shape, " is needed"));
    return tensor.to(device());
}

at::Tensor Weights::frozen(const std::string& name, at::IntArrayRef shape) const {
    return read(backbone(), m_config.prefix + name, shape);
}

std::int64_t Weights::rows(const std::string& name) const {
    const auto found = backbone().entries().find(m_config.prefix + name);
    return found == backbone().entries().end() || found->second.shape.empty() ? 0 : found->second.shape.front();
}

at::Tensor Weights::own(const std::string& name, at::IntArrayRef shape, const std::function<at::Tensor()>& initial) {
    const bool isStored = m_ownFile && (m_ownFile->contains(name) || !training());
    at::Tensor tensor = isStored ? read(*m_ownFile, name, shape) : initial().to(device());
    if (training())
        m_own[name] = tensor.requires_grad_();
    return tensor;
}

at::Tensor Weights::ownMatrix(const std::string& name, std::int64_t rows, std::int64_t columns) {
    return own(name, {rows, columns}, [&] { return randomMatrix(rows, columns); });
}

at::Tensor Weights::tuned(const std::string& name, at::IntArrayRef shape, bool isTuned) {
    return isTuned ? own(name, shape, [&] { return frozen(name, shape); }) : frozen(name, shape);
}

at::Tensor Weights::tokenTable() {
    const std::array shape{m_config.vocabularySize, m_config.width};
    const auto original = [&] { return read(backbone(), m_config.embedding, shape); };
    if (m_architecture.full)
        return own("shared.weight", shape, original);

    using Weak = c10::weak_intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>;
    static std::mutex mutex;
    static std::map<std::string, Weak> loaded;
    const auto written = std::filesystem::last_write_time(backbone().path()).time_since_epoch().count();
    const std::string key = c10::str(std::filesystem::canonical(backbone().path()), written, device(), training());
    const std::scoped_lock lock(mutex);
    if (const auto found = loaded.find(key); found != loaded.end()) {
        if (at::Tensor alive(found->second.lock()); alive.defined())
            return alive;
    }
    const at::Tensor tensor = original();
    loaded.insert_or_assign(key, Weak(tensor.getIntrusivePtr()));
    return tensor;
}

at::Tensor Weights::logitsBias() const {
    if (m_config.logitsBias.empty())
        return {};
    return read(backbone(), m_config.logitsBias, {1, m_config.vocabularySize}).squeeze(0);
}

at::Tensor Weights::randomMatrix(std::int64_t rows, std::int64_t columns) {
    const double bound = 1 / std::sqrt(static_cast<double>(columns));
    return at::empty({rows, columns}).uniform_(-bound, bound, m_random);
}

} // namespace amrlens::neural
