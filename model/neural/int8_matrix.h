#pragma once

#include <cstdint>
#include <memory>

namespace amrlens::neural {

/// A fixed matrix W held in 8 bits, for y = x Wᵀ + b by oneDNN's integer kernels.
///
/// Rows of W and of x are first turned by the same Hadamard rotation, which leaves their products as they are but
/// spreads a Transformer's few huge activations over many columns. Each row then gets its own scale, so a row's
/// result does not depend on its batch. Activations use 7 bits because AVX2's 8-bit multiply-add saturates.
/// Any number of threads may multiply at once.
class Int8Matrix {
public:
    /// False in a build without oneDNN.
    static bool available();
    static bool supports(std::int64_t inputs) { return inputs % rotationOrder == 0; }
    /// multiply() writes this many rows, those past `rows` being of no use.
    static std::int64_t paddedRows(std::int64_t rows) { return rows <= 16 ? rows : (rows + 3) / 4 * 4; }

    /// `weights` is row-major, outputs by inputs.
    Int8Matrix(const float* weights, std::int64_t outputs, std::int64_t inputs);
    ~Int8Matrix();
    Int8Matrix(const Int8Matrix&) = delete;
    Int8Matrix& operator=(const Int8Matrix&) = delete;

    void multiply(const float* x, std::int64_t rows, const float* bias, float* y) const;

    static constexpr std::int64_t rotationOrder = 32;

private:
    struct Packed;
    std::unique_ptr<Packed> m_packed;
};

} // namespace amrlens::neural
