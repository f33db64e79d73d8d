#pragma once

#include "model/neural/generator.h"
#include "model/neural/training.h"

namespace amrlens::neural {

/// Reads a sentence alone and names the role between its words. Calls block.
class RoleReader {
public:
    RoleReader(const hub::ModelFolder& model, const std::filesystem::path& backbone, Runtime runtime,
               const std::stop_token& stop = {});
    ~RoleReader();
    RoleReader(const RoleReader&) = delete;
    RoleReader& operator=(const RoleReader&) = delete;

    /// For each sentence's `input` and `anchors`, a row of class probabilities for every pair of anchors, in the
    /// order (0, 1), (0, 2), (1, 2), (0, 3), ... Class 0 is "no edge", and class i + 1 is the model's role i.
    std::vector<Matrix> read(std::span<const Example> sentences, const std::stop_token& stop = {}) const;

private:
    struct Loaded;
    std::unique_ptr<const Loaded> m_loaded;
};

} // namespace amrlens::neural
