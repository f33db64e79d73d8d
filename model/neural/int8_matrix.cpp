#include "model/neural/int8_matrix.h"

#include <stdexcept>

#ifdef AMRLENS_HAS_ONEDNN

#include <dnnl.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <mutex>
#include <random>
#include <vector>

#if defined(__x86_64__) && defined(__linux__)
#define AMRLENS_VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define AMRLENS_VECTORISED
#endif

namespace amrlens::neural {
namespace {

using Type = dnnl::memory::data_type;
using Layout = dnnl::memory::format_tag;

constexpr std::int64_t blockRows = 192; ///< more rows go in blocks, which bounds the number of kernels compiled
constexpr int activationLimit = 63;
constexpr int activationZero = 64;
constexpr int weightLimit = 127;
constexpr int weightZero = 128;

/// Rotates `row` (gaining a factor of sqrt(rotationOrder)) and rounds it to zero ± limit. Returns the step size.
AMRLENS_VECTORISED float quantiseRow(const float* row, const float* signs, std::int64_t size, float* __restrict work,
                                     int limit, int zero, std::uint8_t* __restrict out) {
    for (std::int64_t i = 0; i < size; ++i)
        work[i] = row[i] * signs[i];
    for (std::int64_t half = size / Int8Matrix::rotationOrder; half < size; half *= 2) {
        for (std::int64_t start = 0; start < size; start += 2 * half) {
            float* __restrict low = work + start;
            float* __restrict high = low + half;
            for (std::int64_t i = 0; i < half; ++i) {
                const float sum = low[i] + high[i];
                high[i] = low[i] - high[i];
                low[i] = sum;
            }
        }
    }
    // Magnitudes of floats order like their bits, and an integer maximum vectorises.
    auto largest = std::bit_cast<std::uint32_t>(1e-30F);
    for (std::int64_t i = 0; i < size; ++i)
        largest = std::max(largest, std::bit_cast<std::uint32_t>(work[i]) & 0x7FFFFFFFU);
    const float step = std::bit_cast<float>(largest) / static_cast<float>(limit);
    const float inverse = 1 / step;
    const float rounding = static_cast<float>(zero) + 0.5F;
    for (std::int64_t i = 0; i < size; ++i)
        out[i] = static_cast<std::uint8_t>(static_cast<int>((work[i] * inverse) + rounding));
    return step;
}

AMRLENS_VECTORISED void rescaleRow(float* __restrict y, std::int64_t size, float step, const float* offsets,
                                   const float* steps, const float* bias) {
    for (std::int64_t i = 0; i < size; ++i)
        y[i] = ((y[i] - offsets[i]) * step * steps[i]) + (bias ? bias[i] : 0.0F);
}

const dnnl::engine& engine() {
    static const dnnl::engine cpu(dnnl::engine::kind::cpu, 0);
    return cpu;
}

/// The product as a 1x1 convolution: on AVX2, oneDNN has prepacked integer kernels only for convolutions.
struct Kernel {
    Kernel(std::int64_t rows, std::int64_t outputs, std::int64_t inputs)
        : description(engine(), dnnl::prop_kind::forward_inference, dnnl::algorithm::convolution_direct,
                      {{1, inputs, rows}, Type::u8, Layout::nwc}, {{outputs, inputs, 1}, Type::s8, Layout::any},
                      {{1, outputs, rows}, Type::f32, Layout::nwc}, {1}, {0}, {0}),
          primitive(description), layout(description.weights_desc()),
          x(description.src_desc(), engine(), DNNL_MEMORY_NONE), y(description.dst_desc(), engine(), DNNL_MEMORY_NONE) {
    }

    /// A primitive must run on the thread that made it.
    static const Kernel& forThisThread(std::int64_t rows, std::int64_t outputs, std::int64_t inputs) {
        thread_local std::map<std::array<std::int64_t, 3>, Kernel> kernels;
        return kernels.try_emplace({rows, outputs, inputs}, rows, outputs, inputs).first->second;
    }

    dnnl::convolution_forward::primitive_desc description;
    dnnl::convolution_forward primitive;
    dnnl::memory::desc layout;
    dnnl::memory x;
    dnnl::memory y;
    dnnl::stream stream{engine()};
};

dnnl::memory rearranged(dnnl::memory from, const Kernel& kernel) {
    dnnl::memory to(kernel.layout, engine());
    dnnl::stream stream(engine());
    dnnl::reorder(from, to).execute(stream, from, to);
    stream.wait();
    return to;
}

} // namespace

struct Int8Matrix::Packed {
    /// Some processors' kernels want another layout for another number of rows.
    dnnl::memory weightsFor(const Kernel& kernel) {
        const std::scoped_lock lock(mutex);
        for (const auto& [layout, weights] : copies) {
            if (layout == kernel.layout)
                return weights;
        }
        return copies.emplace_back(kernel.layout, rearranged(copies.front().second, kernel)).second;
    }

    std::vector<float> signs;   ///< per input; fixed random signs keep a constant row from gathering in one place
    std::vector<float> steps;   ///< per output
    std::vector<float> offsets; ///< per output: what the activations' zero point adds
    std::mutex mutex;
    std::vector<std::pair<dnnl::memory::desc, dnnl::memory>> copies;
};

bool Int8Matrix::available() {
    return true;
}

Int8Matrix::Int8Matrix(const float* weights, std::int64_t outputs, std::int64_t inputs)
    : m_packed(std::make_unique<Packed>()) {
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the rotation must be the same in every run
    for (std::int64_t i = 0; i < inputs; ++i)
        m_packed->signs.push_back(random() % 2 == 0 ? 1.0F : -1.0F);
    std::vector<float> work(inputs);
    const dnnl::memory plain({{outputs, inputs, 1}, Type::s8, Layout::oiw}, engine());
    for (std::int64_t output = 0; output < outputs; ++output) {
        std::uint8_t* row = static_cast<std::uint8_t*>(plain.get_data_handle()) + (output * inputs);
        const float step = quantiseRow(weights + (output * inputs), m_packed->signs.data(), inputs, work.data(),
                                       weightLimit, weightZero, row);
        int sum = 0;
        for (std::int64_t i = 0; i < inputs; ++i) {
            sum += row[i] - weightZero;
            row[i] = static_cast<std::uint8_t>(row[i] - weightZero);
        }
        m_packed->steps.push_back(step / rotationOrder);
        m_packed->offsets.push_back(static_cast<float>(sum * activationZero));
    }
    const Kernel& kernel = Kernel::forThisThread(blockRows, outputs, inputs);
    m_packed->copies.emplace_back(kernel.layout, rearranged(plain, kernel));
}

void Int8Matrix::multiply(const float* x, std::int64_t rows, const float* bias, float* y) const {
    const std::int64_t inputs = std::ssize(m_packed->signs);
    const std::int64_t outputs = std::ssize(m_packed->steps);
    std::vector<float> work(inputs);
    std::vector<std::uint8_t> quantised(std::min(paddedRows(rows), blockRows) * inputs);
    std::array<float, blockRows> steps{};
    for (std::int64_t first = 0; first < rows; first += blockRows) {
        const std::int64_t count = std::min(blockRows, rows - first);
        for (std::int64_t row = 0; row < count; ++row)
            steps.at(row) = quantiseRow(x + ((first + row) * inputs), m_packed->signs.data(), inputs, work.data(),
                                        activationLimit, activationZero, quantised.data() + (row * inputs));
        const Kernel& kernel = Kernel::forThisThread(paddedRows(count), outputs, inputs);
        kernel.x.set_data_handle(quantised.data());
        kernel.y.set_data_handle(y + (first * outputs));
        dnnl::stream stream = kernel.stream;
        kernel.primitive.execute(
            stream,
            {{DNNL_ARG_SRC, kernel.x}, {DNNL_ARG_WEIGHTS, m_packed->weightsFor(kernel)}, {DNNL_ARG_DST, kernel.y}});
        stream.wait();
        for (std::int64_t row = 0; row < count; ++row)
            rescaleRow(y + ((first + row) * outputs), outputs, steps.at(row), m_packed->offsets.data(),
                       m_packed->steps.data(), bias);
    }
}

} // namespace amrlens::neural

#else

namespace amrlens::neural {

struct Int8Matrix::Packed {};

bool Int8Matrix::available() {
    return false;
}

Int8Matrix::Int8Matrix(const float*, std::int64_t, std::int64_t) {
    throw std::logic_error("this build has no oneDNN");
}

void Int8Matrix::multiply(const float*, std::int64_t, const float*, float*) const {}

} // namespace amrlens::neural

#endif

amrlens::neural::Int8Matrix::~Int8Matrix() = default;
