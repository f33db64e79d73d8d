#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <future>
#include <thread>
#include <vector>

namespace amrlens::hub {

/// Calls `work` for each index below `count`, on all cores. Blocks, and passes on an exception.
inline void inParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto serve = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t i = 1; i < std::min<std::size_t>(std::thread::hardware_concurrency(), count); ++i)
        helpers.push_back(std::async(std::launch::async, serve));
    serve();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace amrlens::hub
