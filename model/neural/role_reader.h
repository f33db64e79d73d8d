#pragma once

#include "model/neural/example.h"
#include "model/neural/generator.h"

namespace amrlens::neural {

/// Reads a sentence alone and names the role between its words. Calls block.
class RoleReader {
public:
    RoleReader(const hub::ModelFolder& model, const std::filesystem::path& backbone, Runtime runtime,
               const std::stop_token& stop = {});
    ~RoleReader();
    RoleReader(const RoleReader&) = delete;
    RoleReader& operator=(const RoleReader&) = delete;

    /// For each sentence, a row of class probabilities for each of its `relations`. Class 0 is "no edge", and class
    /// i + 1 is the model's role i. An input longer than the backbone reads is encoded in pieces.
    std::vector<Matrix> read(std::span<const Example> sentences, const std::stop_token& stop = {}) const;

private:
    struct Loaded;
    std::unique_ptr<const Loaded> m_loaded;
};

} // namespace amrlens::neural
