#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <stop_token>

namespace amrlens::hub {

/// Thrown by long work that was asked to stop.
struct Cancelled : std::runtime_error {
    Cancelled() : std::runtime_error("cancelled") {}
};

inline void throwIfCancelled(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

/// Called on the working thread.
using Progress = std::function<void(std::int64_t done, std::int64_t total)>;

} // namespace amrlens::hub
