#include "model/neural/checker.h"

#include "model/neural/checker_network.h"
#include "model/neural/to_matrix.h"

namespace amrlens::neural {

Checker::Checker(const hub::ModelFolder& model, const std::filesystem::path& backbone, Runtime runtime,
                 const std::stop_token& stop) {
    const c10::InferenceMode inference;
    Weights weights(model, backbone, runtime, stop);
    m_network = std::make_unique<CheckerNetwork>(weights, model);
}

Checker::~Checker() = default;

std::vector<Matrix> Checker::check(std::span<const Example> examples) const {
    const c10::InferenceMode inference;
    std::vector<const Example*> batch;
    std::vector<std::int64_t> sizes;
    for (const Example& example : examples) {
        batch.push_back(&example);
        sizes.push_back(std::ssize(example.anchors));
    }
    std::vector<Matrix> result;
    std::ranges::transform((*m_network)(batch).split_with_sizes(sizes), std::back_inserter(result), toMatrix);
    return result;
}

} // namespace amrlens::neural
