#include "model/neural/runtime.h"

#include "model/neural/int8_matrix.h"
#include "model/neural/torch.h"

#include <malloc.h>

namespace amrlens::neural {
namespace {

bool cpuHasBf16() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx512bf16");
#else
    return false;
#endif
}

} // namespace

Runtime Runtime::resolved() const {
    Runtime result = *this;
    const bool hasCuda = device != Device::Cpu && at::hasCUDA() && at::getNumGPUs() > 0;
    if (device == Device::Cuda && !hasCuda)
        throw std::runtime_error("CUDA is not available here; use --device cpu");
    result.device = hasCuda ? Device::Cuda : Device::Cpu;
    const bool hasInt8 = !hasCuda && Int8Matrix::available();
    if (precision == Precision::Int8 && !hasInt8)
        throw std::runtime_error("int8 needs the CPU and a build with oneDNN; use --precision fp32");
    if (precision == Precision::Auto)
        result.precision = hasInt8 ? Precision::Int8 : Precision::Fp32;
    return result;
}

Runtime Runtime::resolvedForTraining(bool allWeights) const {
    if (allWeights && precision == Precision::Int8)
        throw std::runtime_error("int8 is for frozen weights; use --precision bf16 or fp32 to tune them all");
    Runtime result = resolved();
    if (precision == Precision::Auto && (allWeights || result.precision != Precision::Int8)) {
        const bool hasBf16 = result.device == Device::Cuda
                                 ? at::detail::getCUDAHooks().supportsBFloat16ConvolutionWithCuDNNv8()
                                 : cpuHasBf16();
        result.precision = hasBf16 ? Precision::Bf16 : Precision::Fp32;
    }
    return result;
}

const char* Runtime::precisionName() const {
    if (precision == Precision::Bf16)
        return "bf16";
    return precision == Precision::Int8 ? "int8" : "fp32";
}

void keepFreedMemory() {
    constexpr int blockBytes = 32 << 20;
    mallopt(M_MMAP_THRESHOLD, blockBytes);     // NOLINT(concurrency-mt-unsafe): no thread has started
    mallopt(M_TRIM_THRESHOLD, 4 * blockBytes); // NOLINT(concurrency-mt-unsafe)
    mallopt(M_ARENA_MAX, 1);                   // NOLINT(concurrency-mt-unsafe)
}

} // namespace amrlens::neural
