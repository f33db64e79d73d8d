#include "model/neural/runtime.h"

#include "model/neural/int8_matrix.h"
#include "model/neural/torch.h"

#include <malloc.h>

namespace amrlens::neural {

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

void keepFreedMemory() {
    constexpr int blockBytes = 32 << 20;
    mallopt(M_MMAP_THRESHOLD, blockBytes);     // NOLINT(concurrency-mt-unsafe): no thread has started
    mallopt(M_TRIM_THRESHOLD, 4 * blockBytes); // NOLINT(concurrency-mt-unsafe)
    mallopt(M_ARENA_MAX, 1);                   // NOLINT(concurrency-mt-unsafe)
}

} // namespace amrlens::neural
