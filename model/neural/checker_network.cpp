#include "model/neural/checker_network.h"

namespace amrlens::neural {
namespace {

/// Faults are rare, and training starts from that.
constexpr double priorLogOdds = -3;

at::Tensor normalised(const at::Tensor& x) {
    return at::layer_norm(x, {x.size(1)});
}

/// The items of several examples as one graph.
struct Joined {
    explicit Joined(std::span<const Example* const> batch) {
        for (const Example* example : batch) {
            const auto base = static_cast<int>(tokenStarts.size());
            for (const int anchor : example->anchors)
                tokenStarts.push_back(static_cast<int>(tokens.size()) + anchor);
            tokens.insert(tokens.end(), example->input.begin(), example->input.end());
            for (const Facts::Feature& feature : example->facts.features) {
                featureStarts.resize(base + feature.item + 1, static_cast<int>(features.size()));
                features.push_back(feature.id);
                values.push_back(feature.value);
            }
            featureStarts.resize(tokenStarts.size(), static_cast<int>(features.size()));
            for (const Facts::Tie& tie : example->facts.ties) {
                hearers.push_back(base + tie.to);
                speakers.push_back(base + tie.from);
                kinds.push_back(tie.kind);
                strengths.push_back(tie.strength);
            }
        }
    }

    std::vector<int> tokens;
    std::vector<int> tokenStarts;
    std::vector<int> features;
    std::vector<int> featureStarts;
    std::vector<float> values;
    std::vector<int> hearers;
    std::vector<int> speakers;
    std::vector<int> kinds;
    std::vector<float> strengths;
};

} // namespace

CheckerNetwork::CheckerNetwork(Weights& weights, const hub::ModelFolder& model)
    : m_embedding(weights, {}), m_spelling(weights, "spelling", model.architecture.headWidth, weights.config().width),
      m_answers(weights, "answers", Facts::questions, model.architecture.headWidth) {
    const std::int64_t width = model.architecture.headWidth;
    const std::int64_t features = Facts::plainFeatures + (Facts::featuresPerRole * (std::ssize(model.roles) + 1));
    m_features = weights.own("features", {features, width}, [&] { return 5 * weights.randomMatrix(features, width); });
    for (int i = 0; i < model.architecture.layers; ++i) {
        const std::string prefix = "layers." + std::to_string(i);
        m_layers.push_back({.parts = {weights, prefix + ".parts", 3 * width, width},
                            .gate = {weights, prefix + ".gate", width, Facts::tieKinds},
                            .tie = {weights, prefix + ".tie", width, std::int64_t{2} * Facts::tieKinds},
                            .heard = {weights, prefix + ".heard", width, width},
                            .update = {weights, prefix + ".update", width, width}});
    }
}

at::Tensor CheckerNetwork::operator()(std::span<const Example* const> batch, const Dropout& drop) const {
    const Joined joined(batch);
    const at::Device device = m_features.device();
    const auto indices = [&](const std::vector<int>& values) { return indexTensor(values, device); };
    const auto floats = [&](const std::vector<float>& values) { return at::tensor(at::ArrayRef(values)).to(device); };
    const at::Tensor hearers = indices(joined.hearers);
    const at::Tensor speakers = indices(joined.speakers);
    const at::Tensor strengths = floats(joined.strengths).unsqueeze(1);

    const at::Tensor spellings = normalised(std::get<0>(
        at::embedding_bag(m_embedding.backboneTable(), indices(joined.tokens), indices(joined.tokenStarts))));
    const at::Tensor likeness =
        (spellings.index_select(0, hearers) * spellings.index_select(0, speakers)).mean(1, true);
    // Scaled so that ties differ from the start, and a small step changes them enough.
    const at::Tensor kinds = 4 * at::eye(Facts::tieKinds, device).index_select(0, indices(joined.kinds));
    const at::Tensor ties = at::cat({kinds, kinds * (3 * likeness - 1)}, 1);

    // Whole spellings are dropped, or the network learns the training sentences by heart.
    at::Tensor x = m_spelling(spellings) * drop(at::ones({spellings.size(0), 1}, spellings.options())) +
                   std::get<0>(at::embedding_bag(m_features, indices(joined.features), indices(joined.featureStarts),
                                                 false, 0, false, floats(joined.values)));
    for (const Layer& layer : m_layers) {
        const std::vector<at::Tensor> parts = layer.parts(normalised(x)).chunk(3, 1);
        const at::Tensor messages = at::addcmul(parts[0].index_select(0, hearers) + layer.tie(ties),
                                                parts[1].index_select(0, speakers), layer.gate(kinds))
                                        .relu_() *
                                    strengths;
        x = x + layer.update(at::gelu(parts[2] + layer.heard(at::zeros_like(x).index_add(0, hearers, messages))));
    }
    return m_answers(normalised(x)) + priorLogOdds;
}

} // namespace amrlens::neural
