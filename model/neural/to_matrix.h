#pragma once

#include "model/neural/generator.h"
#include "model/neural/torch.h"

namespace amrlens::neural {

inline Matrix toMatrix(const at::Tensor& tensor) {
    const at::Tensor plain = tensor.to(at::kCPU).contiguous();
    const auto* values = plain.const_data_ptr<float>();
    return {.columns = static_cast<int>(plain.size(1)), .values = {values, values + plain.numel()}};
}

} // namespace amrlens::neural
