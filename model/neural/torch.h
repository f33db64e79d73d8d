#pragma once

// The part of LibTorch that this library uses; precompiled. No header outside model/neural includes it.
#include <ATen/ATen.h>
#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Parallel.h>
#include <torch/csrc/autograd/autograd.h>
#include <torch/csrc/autograd/custom_function.h>

#include <map>
#include <string>
#include <vector>

namespace amrlens::neural {

using Tensors = std::map<std::string, at::Tensor>;

template <typename Integer>
at::Tensor indexTensor(const std::vector<Integer>& values, at::Device device) {
    const std::vector<std::int64_t> wide(values.begin(), values.end());
    return at::tensor(at::IntArrayRef(wide), at::kLong).to(device);
}

} // namespace amrlens::neural
