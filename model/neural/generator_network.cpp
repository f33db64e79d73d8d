#include "model/neural/generator_network.h"

#include "model/neural/example.h"
#include "model/text/bpe.h"

namespace amrlens::neural {

CoverageLayer::CoverageLayer(Weights& weights, const std::function<double()>& spread)
    : m_headWeights(
          weights.own(headWeightsName, {weights.config().heads}, [&] { return at::ones({weights.config().heads}); })),
      m_norm(weights, "coverage.layer_norm", spread) {}

Decoded CoverageLayer::operator()(const Decoded& last, std::span<const Source> sources) const {
    const double scale = 1 / std::sqrt(static_cast<double>(last.hidden.states.size(1)));
    const at::Tensor headWeights = m_headWeights.view({-1, 1, 1});
    std::vector<at::Tensor> attention;
    std::vector<at::Tensor> contexts;
    for (const at::Tensor& hidden : last.hidden.split()) {
        const std::size_t i = attention.size();
        const at::Tensor history = (headWeights * last.attention[i]).sum(0);
        attention.push_back(at::addmm(history, hidden, sources[i].states.t(), 1, scale).softmax(-1));
        contexts.push_back(at::mm(attention.back(), sources[i].states));
    }
    return {{m_norm(last.hidden.states + at::cat(contexts)), last.hidden.lengths}, std::move(attention)};
}

GeneratorNetwork::GeneratorNetwork(Weights& weights, const hub::ModelFolder& model,
                                   const std::vector<text::TokenIds>& addedTokens)
    : Network(model.decoding), m_embedding(weights, addedTokens), m_encoder(weights),
      m_decoder(weights, weights.isT5() && model.linearisation == hub::Linearisation::Ukp),
      m_logitsBias(weights.logitsBias()),
      m_output(m_embedding.backboneTable(), m_logitsBias, weights.precision(), false) {
    // It differs threefold between BARTs, and little between inputs.
    const auto spread = [this] {
        const at::NoGradGuard noGradients;
        std::array<text::TokenIds, 1> any{text::TokenIds(32)};
        std::iota(any.front().begin(), any.front().end(), text::Bpe::unknown + 1);
        return GeneratorNetwork::decode(any, read(encode(any)), nullptr, nullptr, {})
            .hidden.states.std(1, false)
            .mean()
            .item<double>();
    };
    if (weights.architecture().coverage)
        m_coverage = CoverageLayer(weights, spread);
    if (weights.architecture().reconstruction)
        m_heads.emplace(ReconstructionHeads{{weights, "relation", std::ssize(model.roles) + 1, false},
                                            {weights, "distance", maxDistance + 1, false}});
}

std::vector<Source> GeneratorNetwork::sourcesOf(std::span<const Input> inputs, const std::stop_token& stop,
                                                const Dropout& drop) const {
    std::vector<text::TokenIds> ids;
    std::ranges::transform(inputs, std::back_inserter(ids), &Input::ids);
    return read(encode(ids, stop, drop));
}

Decoded GeneratorNetwork::decode(std::span<const text::TokenIds> tokens, std::span<const Source> sources,
                                 DecoderCache* cache, std::vector<at::Tensor>* allLayers, const Dropout& drop) const {
    Decoded last = m_decoder(m_embedding(tokens), sources, cache, allLayers, drop);
    if (m_coverage)
        return (*m_coverage)(last, sources);
    for (at::Tensor& attention : last.attention)
        attention = attention.mean(0);
    return last;
}

at::Tensor GeneratorNetwork::logits(const at::Tensor& hidden, const at::Tensor& tokens) const {
    const at::Tensor products =
        at::bmm(hidden.unsqueeze(1), at::embedding(m_embedding.backboneTable(), tokens).mT()).squeeze(1);
    return m_logitsBias.defined() ? products + m_logitsBias.take(tokens) : products;
}

at::Tensor GeneratorNetwork::credit(const at::Tensor& attention, const at::Tensor& tokens, const Source& source,
                                    bool onlySupported) const {
    if (!m_coverage || decoding().wordEvidence == 0)
        return Network::credit(attention, tokens, source, onlySupported);
    const at::Tensor support = m_coverage->support(at::embedding(m_embedding.backboneTable(), tokens), source);
    const at::Tensor evidence = (support - support.mean(-1, true) - decoding().wordThreshold) * decoding().wordEvidence;
    const at::Tensor posterior = (attention.log().unsqueeze(1) + evidence).softmax(-1);
    return onlySupported ? posterior * evidence.sigmoid() : posterior;
}

} // namespace amrlens::neural
