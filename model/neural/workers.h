#pragma once

#include "model/neural/torch.h"

#include <condition_variable>
#include <deque>
#include <future>
#include <thread>

namespace amrlens::neural {

/// Threads that each compute on a core of their own. Giving each core whole examples needs one meeting a step, where
/// sharing every operation needs thousands; it is faster, and stays so when other programs want the cores too.
class Workers {
public:
    /// With `onlyOne`, that one shares its operations among the cores as usual.
    explicit Workers(bool onlyOne) : m_workers(onlyOne ? 1 : m_cores) { at::set_num_threads(onlyOne ? m_cores : 1); }
    ~Workers() { at::set_num_threads(m_cores); }
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    std::size_t size() const { return m_workers.size(); }

    /// Runs `work` on each item, and returns the results in order.
    template <typename Item, typename Work>
    auto forEach(std::span<const Item> items, Work work) {
        using Result = std::invoke_result_t<Work, const Item&>;
        std::vector<std::future<Result>> futures;
        futures.reserve(items.size());
        for (const Item& item : items) {
            auto task = std::make_shared<std::packaged_task<Result()>>([&] { return work(item); });
            futures.push_back(task->get_future());
            m_workers[(futures.size() - 1) % size()].add([task] { (*task)(); });
        }
        for (const auto& future : futures)
            future.wait();
        std::vector<Result> results;
        results.reserve(futures.size());
        for (auto& future : futures)
            results.push_back(future.get());
        return results;
    }

private:
    class Worker {
    public:
        void add(std::function<void()> task) {
            const std::scoped_lock lock(m_mutex);
            m_tasks.push_back(std::move(task));
            m_wake.notify_one();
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

    int m_cores = at::get_num_threads();
    std::vector<Worker> m_workers;
};

} // namespace amrlens::neural
