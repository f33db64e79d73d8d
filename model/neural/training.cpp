#include "model/neural/training.h"

#include "model/hub/checksum.h"
#include "model/neural/objectives.h"
#include "model/neural/optimiser.h"

#include <chrono>
#include <condition_variable>
#include <future>
#include <thread>

namespace amrlens::neural {
namespace {

using Batch = std::vector<const Example*>;
using Clock = std::chrono::steady_clock;

/// A share of a step smaller than this spends its time on overhead.
constexpr int minShardTokens = 250;
constexpr std::size_t devBatch = 8;

/// A thread that computes on its own core. Giving each core whole examples needs one meeting a step, where sharing
/// every operation needs thousands; it is faster, and stays so when other programs want the cores too.
class Worker {
public:
    template <typename Function>
    auto run(Function function) {
        auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Function>()>>(std::move(function));
        const std::scoped_lock lock(m_mutex);
        m_tasks.emplace_back([task] { (*task)(); });
        m_wake.notify_one();
        return task->get_future();
    }

private:
    void serve(const std::stop_token& stop) {
        std::unique_lock lock(m_mutex);
        while (m_wake.wait(lock, stop, [&] { return !m_tasks.empty(); })) {
            const std::function<void()> task = std::move(m_tasks.front());
            m_tasks.pop_front();
            lock.unlock();
            at::init_num_threads();
            task();
            lock.lock();
        }
    }

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::deque<std::function<void()>> m_tasks;
    std::jthread m_thread{[this](const std::stop_token& stop) { serve(stop); }};
};

/// Turns off LibTorch's own threads for its lifetime.
class SingleThreadedOperations {
public:
    SingleThreadedOperations() { at::set_num_threads(1); }
    ~SingleThreadedOperations() { at::set_num_threads(m_cores); }
    SingleThreadedOperations(const SingleThreadedOperations&) = delete;
    SingleThreadedOperations& operator=(const SingleThreadedOperations&) = delete;

    int cores() const { return m_cores; }

private:
    int m_cores = at::get_num_threads();
};

/// Splits a step's examples into at most `limit` shares of about equal cost.
std::vector<Batch> shards(Batch batch, int limit) {
    std::ranges::stable_sort(batch, std::greater(), &Example::tokens);
    int total = 0;
    for (const Example* example : batch)
        total += example->tokens();
    std::vector<Batch> result(std::clamp(total / minShardTokens, 1, std::min(limit, static_cast<int>(batch.size()))));
    std::vector<int> costs(result.size());
    for (const Example* example : batch) {
        const auto lightest = std::ranges::min_element(costs) - costs.begin();
        costs[lightest] += example->tokens();
        result[lightest].push_back(example);
    }
    return result;
}

/// Identifies the first `steps` steps by the settings, and the tokens and rate of each.
std::string fingerprint(const TrainingJob& job, int steps) {
    const hub::Architecture& shape = job.model.architecture;
    std::ostringstream work;
    work << job.model.kind << job.model.backbone.files.back().sha256 << shape.rank << ' ' << shape.scale << ' '
         << shape.headWidth << shape.coverage << shape.guided << shape.reconstruction << job.lossWeights.relation << ' '
         << job.lossWeights.distance << ' ' << job.lossWeights.guidance << ' ' << job.model.addedTokens.size() << ' '
         << job.model.roles.size();
    for (int i = 0; i < std::min(steps, static_cast<int>(job.steps.size())); ++i) {
        work << '\n' << job.steps[i].learningRate;
        for (const int example : job.steps[i].examples)
            work << at::ArrayRef<int>(job.examples[example].input) << at::ArrayRef<int>(job.examples[example].output);
    }
    return hub::sha256(work.view());
}

class Trainer {
public:
    Trainer(const TrainingJob& job, const std::stop_token& stop)
        : m_job(job), m_weights(job.model, job.backbone, job.runtime, Weights::Use::Training, stop),
          m_objective(Objective::create(job, m_weights)), m_optimiser(m_weights.owned()),
          m_workers(m_weights.device().is_cuda() ? 1 : m_threading.cores()) {}

    void run(const std::function<void(const TrainingReport&)>& report, const std::stop_token& stop) {
        const auto identify = [this](int steps) { return fingerprint(m_job, steps); };
        if (std::filesystem::exists(m_job.checkpoint))
            m_optimiser.load(m_job.checkpoint, identify);
        const auto steps = static_cast<int>(m_job.steps.size());
        auto since = Clock::now();
        while (m_optimiser.steps() < steps) {
            step(m_job.steps[m_optimiser.steps()]);
            const auto due = [&](int every) {
                return m_optimiser.steps() % every == 0 || m_optimiser.steps() == steps;
            };
            const bool stopping = stop.stop_requested();
            if (due(m_job.checkpointEvery) || stopping)
                m_optimiser.save(m_job.checkpoint, identify);
            if (stopping)
                throw hub::Cancelled();
            if (due(m_job.reportEvery) || due(m_job.devEvery)) {
                TrainingReport summary = summarise(std::chrono::duration<double>(Clock::now() - since).count());
                if (due(m_job.devEvery) && !m_job.devExamples.empty())
                    summary.devLoss = devLoss();
                report(summary);
                since = Clock::now();
            }
        }
        writeSafetensors(m_job.model.weights(), m_weights.owned(), at::kHalf);
    }

private:
    struct ShardResult {
        std::vector<at::Tensor> gradients;
        std::map<std::string, double> losses;
    };

    std::vector<double> counts(const Batch& batch) const {
        std::vector<double> totals;
        for (const Example* example : batch) {
            const std::vector<double> own = m_objective->counts(*example);
            totals.resize(own.size());
            std::ranges::transform(totals, own, totals.begin(), std::plus());
        }
        return totals;
    }

    ShardResult differentiate(const Batch& shard, const std::vector<double>& totals) const {
        ShardResult result;
        std::vector<at::Tensor> weighted;
        for (const LossTerm& term : m_objective->losses(shard)) {
            const at::Tensor mean = term.sum / std::max(totals[weighted.size()], 1.0);
            result.losses[term.name] = mean.item<double>();
            weighted.push_back(mean * term.weight);
        }
        result.gradients = torch::autograd::grad({at::stack(weighted).sum()}, m_optimiser.parameters());
        return result;
    }

    /// Runs `work` on each batch, spread over the workers, and returns the results in order.
    template <typename Work>
    auto forEach(const std::vector<Batch>& batches, Work work) {
        using Result = std::invoke_result_t<Work, const Batch&>;
        std::vector<std::future<Result>> futures;
        futures.reserve(batches.size());
        for (const Batch& batch : batches)
            futures.push_back(m_workers[futures.size() % m_workers.size()].run([&] { return work(batch); }));
        for (const auto& future : futures)
            future.wait();
        std::vector<Result> results;
        results.reserve(futures.size());
        for (auto& future : futures)
            results.push_back(future.get());
        return results;
    }

    void step(const TrainingStep& planned) {
        Batch batch;
        for (const int example : planned.examples)
            batch.push_back(&m_job.examples[example]);
        const std::vector<double> totals = counts(batch);
        const std::vector<ShardResult> results =
            forEach(shards(batch, static_cast<int>(m_workers.size())),
                    [&](const Batch& shard) { return differentiate(shard, totals); });
        for (const ShardResult& result : results) {
            if (&result != &results.front())
                at::_foreach_add_(results.front().gradients, result.gradients);
            for (const auto& [name, loss] : result.losses)
                m_lossSums[name] += loss;
        }
        m_optimiser.step(results.front().gradients, planned.learningRate);
        ++m_recentSteps;
        m_recentExamples += static_cast<int>(batch.size());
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
        const std::vector<double> sums = forEach(batches, [&](const Batch& batch) {
            const at::NoGradGuard noGradients;
            return m_objective->losses(batch).front().sum.item<double>();
        });
        return std::reduce(sums.begin(), sums.end()) / counts(all).front();
    }

    TrainingReport summarise(double seconds) {
        TrainingReport summary;
        summary.step = m_optimiser.steps();
        summary.steps = static_cast<int>(m_job.steps.size());
        summary.examplesPerSecond = m_recentExamples / seconds;
        summary.secondsLeft = seconds / m_recentSteps * (summary.steps - summary.step);
        for (const auto& [name, sum] : std::exchange(m_lossSums, {}))
            summary.losses[name] = sum / m_recentSteps;
        m_recentSteps = 0;
        m_recentExamples = 0;
        return summary;
    }

    const TrainingJob& m_job;
    SingleThreadedOperations m_threading;
    Weights m_weights;
    std::unique_ptr<const Objective> m_objective;
    Optimiser m_optimiser;
    std::vector<Worker> m_workers;
    std::map<std::string, double> m_lossSums;
    int m_recentSteps = 0;
    int m_recentExamples = 0;
};

} // namespace

void train(const TrainingJob& job, const std::function<void(const TrainingReport&)>& report,
           const std::stop_token& stop) {
    Trainer(job, stop).run(report, stop);
}

} // namespace amrlens::neural
