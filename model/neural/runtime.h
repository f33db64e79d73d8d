#pragma once

#include <cstdint>

namespace amrlens::neural {

enum class Device : std::uint8_t { Auto, Cpu, Cuda };

enum class Precision : std::uint8_t {
    Auto, ///< Int8 where it is available, otherwise Fp32
    Fp32,
    Bf16, ///< 16-bit matrix products
    Int8, ///< 8-bit matrix products, on a CPU, in a build with oneDNN
};

/// Where and how a network computes.
struct Runtime {
    Device device = Device::Auto;
    Precision precision = Precision::Auto;
    int gpu = 0; ///< which of them

    /// With no Auto left. Throws std::runtime_error when this machine or build cannot do what is asked.
    Runtime resolved() const;
    /// As resolved(), but Auto takes Bf16 where the hardware has it and Int8 is no choice: on a GPU, or to tune
    /// `allWeights`.
    Runtime resolvedForTraining(bool allWeights) const;
    const char* deviceName() const { return device == Device::Cuda ? "cuda" : "cpu"; }
    const char* precisionName() const;
};

/// Networks free and allocate the same large blocks at every step. By default glibc hands each back to the kernel,
/// and pays a fault for every page of it again. Call at the start of main(), before any thread starts.
void keepFreedMemory();

} // namespace amrlens::neural
