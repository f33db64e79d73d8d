#include "model/neural/objectives.h"

#include "model/neural/checker_network.h"
#include "model/neural/generator_network.h"
#include "model/neural/role_network.h"
#include "model/neural/structural_network.h"

namespace amrlens::neural {
namespace {

/// The text loss is taken over this many of the likeliest tokens and the right one. The rest hold almost no
/// probability, and leaving them out saves the backward product with the whole vocabulary.
constexpr std::int64_t rivalTokens = 64;

using Batch = std::span<const Example* const>;

std::vector<text::TokenIds> collect(Batch batch, text::TokenIds Example::* sequence) {
    std::vector<text::TokenIds> result;
    for (const Example* example : batch)
        result.push_back(example->*sequence);
    return result;
}

at::Tensor crossEntropy(const at::Tensor& logits, const at::Tensor& labels) {
    return at::cross_entropy_loss(logits, labels, {}, at::Reduction::Sum);
}

at::Tensor pairLoss(const PairClassifier& classifier, const Packed& encoded, Batch batch,
                    std::vector<LabelledPair> Example::* pairs) {
    std::vector<int> positions;
    std::vector<int> firsts;
    std::vector<int> seconds;
    std::vector<int> labels;
    int start = 0;
    for (const Example* example : batch) {
        const auto base = static_cast<int>(positions.size());
        for (const int anchor : example->anchors)
            positions.push_back(start + anchor);
        for (const LabelledPair& pair : example->*pairs) {
            firsts.push_back(base + pair.first);
            seconds.push_back(base + pair.second);
            labels.push_back(pair.label);
        }
        start += static_cast<int>(example->input.size());
    }
    const at::Device device = encoded.states.device();
    const at::Tensor states = encoded.states.index_select(0, indexTensor(positions, device));
    return crossEntropy(classifier(states, firsts, seconds), indexTensor(labels, device));
}

/// The paper's equation 7, and guidance.
class GeneratorObjective : public Objective {
public:
    GeneratorObjective(const TrainingJob& job, Weights& weights)
        : Objective(job, weights), m_network(weights, job.model, job.addedTokenSeeds), m_weights(job.lossWeights),
          m_guided(job.model.architecture.guided), m_givenTokens(job.givenTokens) {}

    std::vector<std::string> names() const override {
        std::vector<std::string> result{"text"};
        if (m_guided)
            result.emplace_back("guidance");
        if (m_heads)
            result.insert(result.end(), {"relation", "distance"});
        return result;
    }

    std::vector<LossTerm> losses(Batch batch) const override {
        const Dropout drop = dropoutFor(batch);
        const Packed encoded = m_network.encode(collect(batch, &Example::input), {}, drop);
        const Decoded decoded =
            m_network.follow(collect(batch, &Example::output), m_network.read(encoded), nullptr, drop);
        std::vector<LossTerm> terms{{1, textLoss(decoded.hidden.states, batch)}};
        if (m_guided)
            terms.push_back({m_weights.guidance, guidanceLoss(decoded.attention, batch)});
        if (m_heads) {
            terms.push_back({m_weights.relation, pairLoss(m_heads->relation, encoded, batch, &Example::relations)});
            terms.push_back({m_weights.distance, pairLoss(m_heads->distance, encoded, batch, &Example::distances)});
        }
        return terms;
    }

    std::vector<double> counts(const Example& example) const override {
        std::vector<double> result{static_cast<double>(example.output.size() - m_givenTokens)};
        if (m_guided)
            result.push_back(static_cast<double>(example.guides.size()));
        if (m_heads) {
            result.push_back(static_cast<double>(example.relations.size()));
            result.push_back(static_cast<double>(example.distances.size()));
        }
        return result;
    }

private:
    at::Tensor textLoss(const at::Tensor& states, Batch batch) const {
        std::vector<int> rows;
        std::vector<int> tokens;
        int start = 0;
        for (const Example* example : batch) {
            for (int i = m_givenTokens; i < std::ssize(example->output); ++i) {
                rows.push_back(start + i - 1);
                tokens.push_back(example->output[i]);
            }
            start += static_cast<int>(example->output.size()) - 1;
        }
        const at::Tensor hidden = states.index_select(0, indexTensor(rows, states.device()));
        const at::Tensor right = indexTensor(tokens, states.device());
        if (!at::GradMode::is_enabled() || m_network.embedding().backboneTable().requires_grad())
            return crossEntropy(m_network.logits(hidden), right);

        const at::Tensor all = m_network.logits(hidden.detach());
        all.scatter_(1, right.unsqueeze(1), std::numeric_limits<float>::infinity());
        const at::Tensor candidates = std::get<1>(all.topk(std::min(rivalTokens + 1, all.size(1))));
        return crossEntropy(m_network.logits(hidden, candidates), at::zeros_like(right));
    }

    /// -log of the attention that each guided token gives to its input tokens.
    static at::Tensor guidanceLoss(const std::vector<at::Tensor>& attention, Batch batch) {
        std::vector<at::Tensor> masses;
        for (const Example* example : batch) {
            const at::Tensor& matrix = attention[masses.size()];
            const at::Tensor wanted = at::zeros({std::ssize(example->guides), matrix.size(1)});
            auto cells = wanted.accessor<float, 2>();
            std::vector<int> rows;
            for (const Guide& guide : example->guides) {
                for (const int token : guide.inputTokens)
                    cells[std::ssize(rows)][token] = 1;
                rows.push_back(guide.outputToken - 1);
            }
            masses.push_back(
                (matrix.index_select(0, indexTensor(rows, matrix.device())) * wanted.to(matrix.device())).sum(1));
        }
        return -(at::cat(masses) + 1e-6).log().sum();
    }

    GeneratorNetwork m_network;
    const std::optional<ReconstructionHeads>& m_heads = m_network.heads();
    LossWeights m_weights;
    bool m_guided;
    int m_givenTokens;
};

class StructuralObjective : public Objective {
public:
    StructuralObjective(const TrainingJob& job, Weights& weights)
        : Objective(job, weights), m_network(weights, job.model) {}

    std::vector<std::string> names() const override { return {"text"}; }

    std::vector<LossTerm> losses(Batch batch) const override {
        std::vector<Input> inputs;
        text::TokenIds right;
        for (const Example* example : batch) {
            inputs.push_back({example->input, example->edges});
            right.insert(right.end(), example->output.begin() + 1, example->output.end());
        }
        const Dropout drop = dropoutFor(batch);
        const std::vector<Source> sources = m_network.sourcesOf(inputs, {}, drop);
        const Decoded decoded = m_network.follow(collect(batch, &Example::output), sources, nullptr, drop);
        return {
            {1,
             -m_network.logProbabilities(decoded, sources, indexTensor(right, decoded.hidden.states.device())).sum()}};
    }

    std::vector<double> counts(const Example& example) const override {
        return {static_cast<double>(example.output.size() - 1)};
    }

private:
    StructuralNetwork m_network;
};

class RoleReaderObjective : public Objective {
public:
    RoleReaderObjective(const TrainingJob& job, Weights& weights)
        : Objective(job, weights), m_embedding(weights, {}), m_network(weights, job.model) {}

    std::vector<std::string> names() const override { return {"role"}; }

    std::vector<LossTerm> losses(Batch batch) const override {
        Packed encoded = m_network.encoder(m_embedding(collect(batch, &Example::input)));
        encoded.states = dropoutFor(batch)(encoded.states);
        return {{1, pairLoss(m_network.classifier, encoded, batch, &Example::relations)}};
    }

    /// Per word, not per pair: nearly all of a long sentence's pairs are easy ones with no edge.
    std::vector<double> counts(const Example& example) const override {
        return {static_cast<double>(example.anchors.size())};
    }

private:
    TokenEmbedding m_embedding;
    RoleNetwork m_network;
};

class CheckerObjective : public Objective {
public:
    CheckerObjective(const TrainingJob& job, Weights& weights)
        : Objective(job, weights), m_network(weights, job.model) {}

    std::vector<std::string> names() const override { return {"fault", "substituted", "polarity", "edge"}; }

    std::vector<LossTerm> losses(Batch batch) const override {
        const at::Tensor logOdds = m_network(batch, dropoutFor(batch));
        std::vector<std::int8_t> all;
        for (const Example* example : batch)
            all.insert(all.end(), example->facts.answers.begin(), example->facts.answers.end());
        const at::Tensor answers = indexTensor(all, logOdds.device()).view_as(logOdds);
        const at::Tensor sums =
            at::binary_cross_entropy_with_logits(logOdds, (answers > 0).to(at::kFloat), (answers >= 0).to(at::kFloat),
                                                 {}, at::Reduction::None)
                .sum(0);
        return {
            {1, sums[Facts::Fault]}, {1, sums[Facts::Substituted]}, {1, sums[Facts::Polarity]}, {1, sums[Facts::Edge]}};
    }

    /// Per sentence.
    std::vector<double> counts(const Example& /*example*/) const override { return {1, 1, 1, 1}; }

private:
    CheckerNetwork m_network;
};

} // namespace

std::unique_ptr<const Objective> Objective::create(const TrainingJob& job, Weights& weights) {
    if (job.model.kind == hub::checkerKind)
        return std::make_unique<CheckerObjective>(job, weights);
    if (job.model.kind == hub::roleReaderKind)
        return std::make_unique<RoleReaderObjective>(job, weights);
    if (job.model.architecture.isStructural())
        return std::make_unique<StructuralObjective>(job, weights);
    return std::make_unique<GeneratorObjective>(job, weights);
}

} // namespace amrlens::neural
