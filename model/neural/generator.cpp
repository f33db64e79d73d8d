#include "model/neural/generator.h"

#include "model/neural/beam_search.h"
#include "model/neural/generator_network.h"
#include "model/neural/structural_network.h"
#include "model/neural/to_matrix.h"
#include "model/neural/word_vocabulary.h"

namespace amrlens::neural {

struct Generator::Loaded {
    static std::unique_ptr<const Network> create(Weights& weights, const hub::ModelFolder& model) {
        if (model.architecture.isStructural())
            return std::make_unique<StructuralNetwork>(weights, model);
        return std::make_unique<GeneratorNetwork>(weights, model,
                                                  std::vector<text::TokenIds>(model.addedTokens.size()));
    }

    Loaded(Weights weights, const hub::ModelFolder& model)
        : maxTokens(model.architecture.isStructural() ? WordVocabulary::maxTokens
                                                      : static_cast<int>(weights.config().maxPositions)),
          network(create(weights, model)) {}

    at::Tensor logits(const Input& input, const text::TokenIds& output,
                      std::vector<at::Tensor>* allLayers = nullptr) const {
        const std::vector<Source> sources = network->sourcesOf({&input, 1});
        return network->nextLogits(network->follow({&output, 1}, sources, allLayers), sources);
    }

    std::vector<Matrix> attend(std::span<const text::TokenIds> outputs, std::span<const Source> sources) const {
        std::vector<Matrix> result;
        for (const at::Tensor& attention : network->follow(outputs, sources).attention) {
            const std::size_t i = result.size();
            const at::Tensor written = indexTensor(outputs[i], attention.device()).slice(0, 1).unsqueeze(1);
            result.push_back(toMatrix(network->credit(attention, written, sources[i], false).squeeze(1)));
        }
        return result;
    }

    int maxTokens;
    std::unique_ptr<const Network> network;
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

std::vector<Generated> Generator::generate(std::span<const Input> inputs, const SearchOptions& options,
                                           std::span<const CoverageGoal> goals, const std::stop_token& stop) const {
    const c10::InferenceMode inference;
    const std::vector<Source> sources = m_loaded->network->sourcesOf(inputs, stop);
    std::vector<Generated> found = beamSearch(*m_loaded->network, sources, goals, options, maxTokens(), stop);
    if (!options.withAttention)
        return found;
    // Following the winner once more costs less than keeping every beam's attention at every step.
    std::vector<text::TokenIds> outputs;
    std::ranges::transform(found, std::back_inserter(outputs), &Generated::ids);
    for (auto generated = found.begin(); Matrix& attention : m_loaded->attend(outputs, sources))
        (generated++)->attention = std::move(attention);
    return found;
}

std::vector<Matrix> Generator::attend(std::span<const Input> inputs, std::span<const text::TokenIds> outputs,
                                      const std::stop_token& stop) const {
    const c10::InferenceMode inference;
    return m_loaded->attend(outputs, m_loaded->network->sourcesOf(inputs, stop));
}

std::vector<double> Generator::score(std::span<const Input> inputs, std::span<const text::TokenIds> outputs, int given,
                                     const std::stop_token& stop) const {
    const c10::InferenceMode inference;
    const std::vector<Source> sources = m_loaded->network->sourcesOf(inputs, stop);
    const Decoded decoded = m_loaded->network->follow(outputs, sources);
    std::vector<double> scores;
    for (const at::Tensor& logits :
         m_loaded->network->nextLogits(decoded, sources).split_with_sizes(decoded.hidden.lengths)) {
        const at::Tensor written = indexTensor(outputs[scores.size()], logits.device()).slice(0, 1).unsqueeze(1);
        scores.push_back(logits.log_softmax(1).gather(1, written).slice(0, given - 1).sum().item<double>());
    }
    return scores;
}

Matrix Generator::encode(const Input& input) const {
    const c10::InferenceMode inference;
    return toMatrix(m_loaded->network->sourcesOf({&input, 1}).front().states);
}

Reconstruction Generator::reconstruct(const Input& input, const std::vector<int>& anchors) const {
    const c10::InferenceMode inference;
    const auto* network = dynamic_cast<const GeneratorNetwork*>(m_loaded->network.get());
    if (!network)
        return {};
    const std::optional<ReconstructionHeads>& heads = network->heads();
    if (!heads)
        return {};
    std::vector<int> firsts;
    std::vector<int> seconds;
    for (const int first : anchors) {
        firsts.insert(firsts.end(), anchors.size(), first);
        seconds.insert(seconds.end(), anchors.begin(), anchors.end());
    }
    const at::Tensor states = network->encode({&input.ids, 1}).states;
    return {toMatrix(heads->relation(states, firsts, seconds).softmax(1)),
            toMatrix(heads->distance(states, firsts, seconds).softmax(1))};
}

Trace Generator::trace(const Input& input, const text::TokenIds& output, int choices) const {
    const c10::InferenceMode inference;
    std::vector<at::Tensor> layers;
    const at::Tensor probabilities = m_loaded->logits(input, output, &layers).softmax(1);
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

Matrix Generator::logits(const Input& input, const text::TokenIds& output) const {
    const c10::InferenceMode inference;
    return toMatrix(m_loaded->logits(input, output));
}

} // namespace amrlens::neural
