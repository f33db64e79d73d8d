#include "model/neural/training.h"

#include "model/neural/collective.h"
#include "model/neural/objectives.h"
#include "model/neural/optimiser.h"
#include "model/neural/training_state.h"
#include "model/neural/workers.h"

#include <chrono>

namespace amrlens::neural {
namespace {

using Batch = std::vector<const Example*>;
using Clock = std::chrono::steady_clock;

/// A share of a step smaller than this spends its time on overhead.
constexpr int minShardTokens = 250;
constexpr std::size_t devBatch = 8;

int tokensOf(const Batch& batch) {
    int total = 0;
    for (const Example* example : batch)
        total += example->tokens();
    return total;
}

/// Splits examples into `count` shares of about equal cost; with too few examples, the last are empty.
std::vector<Batch> shares(Batch batch, int count) {
    std::ranges::stable_sort(batch, std::greater(), &Example::tokens);
    std::vector<Batch> result(count);
    std::vector<int> costs(count);
    for (const Example* example : batch) {
        const auto lightest = std::ranges::min_element(costs) - costs.begin();
        costs[lightest] += example->tokens();
        result[lightest].push_back(example);
    }
    return result;
}

class Trainer {
public:
    Trainer(const TrainingJob& job, const std::stop_token& stop)
        : m_job(job), m_sum(joinTeam(job.team)),
          // Gradients of all the weights are too large to have one for each core.
          m_workers(job.runtime.device == Device::Cuda || job.model.architecture.full),
          m_weights(job.model.architecture, job.start, job.backbone, job.runtime, Weights::Use::Training, stop),
          m_objective(Objective::create(job, m_weights)), m_optimiser(m_weights.owned(), job.method),
          m_state(job, m_optimiser) {}

    TrainingResult run(const std::function<void(const TrainingReport&)>& report, const std::stop_token& stop) {
        requireAgreement();
        std::ranges::for_each(m_state.reports(), report);
        const auto steps = static_cast<int>(m_job.steps.size());
        const auto due = [&](int every) { return m_optimiser.steps() % every == 0 || m_optimiser.steps() == steps; };
        const int checkpointEvery =
            m_job.model.architecture.full || m_job.model.architecture.isStructural() ? 500 : 100;
        while (m_optimiser.steps() < steps) {
            const bool stopping = step(m_job.steps[m_optimiser.steps()], stop);
            const bool measuring = !m_job.devExamples.empty() && due(std::clamp(steps / 10, 1, 500));
            if (due(std::clamp(steps / 50, 1, 25)) || measuring) {
                TrainingReport summary = summarise();
                if (measuring && m_job.team.leads())
                    summary.devLoss = devLoss();
                m_state.add(summary, m_weights.owned());
                report(summary);
            }
            if (due(checkpointEvery) || stopping)
                m_state.save();
            if (stopping)
                throw hub::Cancelled();
        }
        return m_state.finish(m_weights.owned());
    }

private:
    struct Gradient {
        std::vector<at::Tensor> parts;
        at::Tensor losses;
    };

    void requireAgreement() const {
        const at::Tensor own = at::full({1}, m_state.signature(), at::kFloat);
        const at::Tensor all = own.clone();
        m_sum({all});
        if (!all.equal(own * m_job.team.size))
            throw std::runtime_error("the training processes differ in their data, recipe or checkpoint; give all the "
                                     "same command, and an output folder that they share");
    }

    std::vector<double> counts(const Batch& batch) const {
        std::vector<double> totals(m_names.size());
        for (const Example* example : batch)
            std::ranges::transform(totals, m_objective->counts(*example), totals.begin(), std::plus());
        return totals;
    }

    Gradient differentiate(const Batch& shard, const std::vector<double>& totals) const {
        std::vector<at::Tensor> means;
        std::vector<at::Tensor> weighted;
        for (const LossTerm& term : m_objective->losses(shard)) {
            means.push_back(term.sum / std::max(totals[means.size()], 1.0));
            weighted.push_back(means.back() * term.weight);
        }
        // Graphs of one node leave some of a TreeLSTM's weights unused.
        const std::vector<at::Tensor>& parameters = m_optimiser.parameters();
        std::vector<at::Tensor> parts =
            torch::autograd::grad({at::stack(weighted).sum()}, parameters, {}, {}, false, true);
        for (std::size_t i = 0; i < parts.size(); ++i)
            parts[i] = parts[i].defined() ? parts[i] : at::zeros_like(parameters[i]);
        return {std::move(parts), at::stack(means).detach()};
    }

    /// This process's part of a step's gradient.
    Gradient ownGradient(const Batch& batch) {
        const std::vector<double> totals = counts(batch);
        const Batch own = shares(batch, m_job.team.size)[m_job.team.rank];
        const int tokens = tokensOf(own);
        const int count = std::max(std::clamp(tokens / minShardTokens, 1, static_cast<int>(m_workers.size())),
                                   tokens / m_job.tokensAtOnce);
        std::vector<Batch> shards = shares(own, count);
        std::erase(shards, Batch());

        Gradient sum{{}, at::zeros({std::ssize(m_names)}, m_weights.device())};
        for (std::span<const Batch> rest = shards; !rest.empty();) {
            const std::span<const Batch> round = rest.first(std::min(rest.size(), m_workers.size()));
            rest = rest.subspan(round.size());
            for (Gradient& part :
                 m_workers.forEach(round, [&](const Batch& shard) { return differentiate(shard, totals); })) {
                if (sum.parts.empty())
                    sum.parts = std::move(part.parts);
                else
                    at::_foreach_add_(sum.parts, part.parts);
                sum.losses += part.losses;
            }
        }
        for (std::size_t i = sum.parts.size(); i < m_optimiser.parameters().size(); ++i)
            sum.parts.push_back(at::zeros_like(m_optimiser.parameters()[i]));
        return sum;
    }

    /// Returns whether any member of the team has been asked to stop.
    bool step(const TrainingStep& planned, const std::stop_token& stop) {
        const auto start = Clock::now();
        Batch batch;
        for (const int example : planned.examples)
            batch.push_back(&m_job.examples[example]);
        const Gradient gradient = ownGradient(batch);
        const at::Tensor stopping = at::full({1}, stop.stop_requested() ? 1 : 0, at::kFloat);
        std::vector<at::Tensor> shared = gradient.parts;
        shared.insert(shared.end(), {gradient.losses, stopping});
        m_sum(shared);
        m_optimiser.step(gradient.parts, planned.learningRate);

        for (std::int64_t i = 0; i < std::ssize(m_names); ++i)
            m_recent.losses[m_names[i]] += gradient.losses[i].item<double>();
        m_state.noteLoss(gradient.losses[0].item<double>());
        ++m_recent.steps;
        m_recent.examples += static_cast<int>(batch.size());
        m_recent.seconds += std::chrono::duration<double>(Clock::now() - start).count();
        return stopping.item<float>() > 0;
    }

    double devLoss() {
        Batch all;
        std::vector<Batch> batches;
        for (const Example& example : m_job.devExamples) {
            if (all.size() % devBatch == 0)
                batches.emplace_back();
            batches.back().push_back(&example);
            all.push_back(&example);
        }
        const std::vector<double> sums = m_workers.forEach(std::span<const Batch>(batches), [&](const Batch& batch) {
            const at::NoGradGuard noGradients;
            return m_objective->losses(batch).front().sum.item<double>();
        });
        return std::reduce(sums.begin(), sums.end()) / counts(all).front();
    }

    TrainingReport summarise() {
        const Recent recent = std::exchange(m_recent, {});
        TrainingReport summary;
        summary.step = m_optimiser.steps();
        summary.steps = static_cast<int>(m_job.steps.size());
        summary.examplesPerSecond = recent.examples / recent.seconds;
        // By all of this run so far, with its dev losses and checkpoints.
        summary.secondsLeft = std::chrono::duration<double>(Clock::now() - m_start).count() /
                              (summary.step - m_firstStep) * (summary.steps - summary.step);
        for (const auto& [name, sum] : recent.losses)
            summary.losses[name] = sum / recent.steps;
        summary.loss = summary.losses[m_names.front()];
        return summary;
    }

    struct Recent {
        std::map<std::string, double> losses;
        int steps = 0;
        int examples = 0;
        double seconds = 0;
    };

    const TrainingJob& m_job;
    TeamSum m_sum;
    Workers m_workers;
    Weights m_weights;
    std::unique_ptr<const Objective> m_objective;
    std::vector<std::string> m_names = m_objective->names();
    Optimiser m_optimiser;
    TrainingState m_state;
    Recent m_recent;
    int m_firstStep = m_optimiser.steps();
    Clock::time_point m_start = Clock::now();
};

} // namespace

TrainingResult train(const TrainingJob& job, const std::function<void(const TrainingReport&)>& report,
                     const std::stop_token& stop) {
    return Trainer(job, stop).run(report, stop);
}

} // namespace amrlens::neural
