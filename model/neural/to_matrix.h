#pragma once

#include "model/neural/generator.h"
#include "model/neural/torch.h"

namespace amrlens::neural {

template <typename Value>
std::vector<Value> toVector(const at::Tensor& tensor) {
    const at::Tensor plain = tensor.to(at::kCPU, c10::CppTypeToScalarType<Value>::value).contiguous();
    const auto* values = plain.const_data_ptr<Value>();
    return {values, values + plain.numel()};
}

inline Matrix toMatrix(const at::Tensor& tensor) {
    return {.columns = static_cast<int>(tensor.size(1)), .values = toVector<float>(tensor)};
}

} // namespace amrlens::neural
