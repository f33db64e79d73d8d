#include "model/neural/generator.h"

#include "model/neural/beam_search.h"
#include "model/neural/to_matrix.h"

namespace amrlens::neural {

struct Generator::Loaded {
    Loaded(Weights weights, const hub::ModelFolder& model)
        : maxTokens(static_cast<int>(weights.config().maxPositions)),
          network(weights, model, std::vector<text::TokenIds>(model.addedTokens.size())) {}

    std::vector<Matrix> attend(std::span<const text::TokenIds> outputs, std::span<const Source> sources) const {
        std::vector<Matrix> result;
        for (const at::Tensor& attention : network.follow(outputs, sources).attention) {
            const std::size_t i = result.size();
            const at::Tensor written = indexTensor(outputs[i], attention.device()).slice(0, 1).unsqueeze(1);
            result.push_back(toMatrix(network.credit(attention, written, sources[i], false).squeeze(1)));
        }
        return result;
    }

    int maxTokens;
    GeneratorNetwork network;
};

Generator::Generator(const hub::ModelFolder& model, const std::filesystem::path& backbone, Runtime runtime,
                     const std::stop_token& stop) {
    const c10::InferenceMode inference;
    m_loaded = std::make_unique<Loaded>(Weights(model, backbone, runtime, stop), model);
}

Generator::~Generator() = default;

int Generator::maxTokens() const {
    return m_loaded->maxTokens;
}

std::vector<Generated> Generator::generate(std::span<const text::TokenIds> inputs, const SearchOptions& options,
                                           std::span<const CoverageGoal> goals, const std::stop_token& stop) const {
    const c10::InferenceMode inference;
    const GeneratorNetwork& network = m_loaded->network;
    const std::vector<Source> sources = network.read(network.encode(inputs, stop));
    std::vector<std::vector<Hypothesis>> found = beamSearch(network, sources, goals, options, maxTokens(), stop);
    std::vector<text::TokenIds> outputs;
    outputs.reserve(found.size());
    for (const std::vector<Hypothesis>& hypotheses : found)
        outputs.push_back(hypotheses.front().ids);
    // Following the winner once more costs less than keeping every beam's attention at every step.
    std::vector<Matrix> attention =
        options.withAttention ? m_loaded->attend(outputs, sources) : std::vector<Matrix>(inputs.size());
    std::vector<Generated> result;
    result.reserve(outputs.size());
    for (std::size_t i = 0; i < outputs.size(); ++i)
        result.push_back({std::move(outputs[i]), std::move(attention[i]), std::move(found[i])});
    return result;
}

std::vector<Matrix> Generator::attend(std::span<const text::TokenIds> inputs, std::span<const text::TokenIds> outputs,
                                      const std::stop_token& stop) const {
    const c10::InferenceMode inference;
    return m_loaded->attend(outputs, m_loaded->network.read(m_loaded->network.encode(inputs, stop)));
}

Trace Generator::trace(const text::TokenIds& input, const text::TokenIds& output, int choices) const {
    const c10::InferenceMode inference;
    const GeneratorNetwork& network = m_loaded->network;
    std::vector<at::Tensor> layers;
    const at::Tensor probabilities =
        network.logits(network.follow({&output, 1}, network.read(network.encode({&input, 1})), &layers).hidden.states)
            .softmax(1);
    const at::Tensor written = indexTensor(output, probabilities.device()).slice(0, 1).unsqueeze(1);
    const auto [best, tokens] = probabilities.topk(choices);
    Trace result{toMatrix(probabilities.gather(1, written)).values,
                 toMatrix(best),
                 toVector<int>(tokens),
                 static_cast<int>(layers.front().size(0)),
                 {}};
    std::ranges::transform(at::cat(layers).unbind(0), std::back_inserter(result.heads), toMatrix);
    return result;
}

Matrix Generator::logits(const text::TokenIds& input, const text::TokenIds& output) const {
    const c10::InferenceMode inference;
    const GeneratorNetwork& network = m_loaded->network;
    return toMatrix(
        network.logits(network.follow({&output, 1}, network.read(network.encode({&input, 1}))).hidden.states));
}

} // namespace amrlens::neural
