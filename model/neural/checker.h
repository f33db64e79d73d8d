#pragma once

#include "model/neural/example.h"
#include "model/neural/generator.h"

namespace amrlens::neural {

/// Judges a graph's nodes and edges and a sentence's words together. Calls block.
class Checker {
public:
    Checker(const hub::ModelFolder& model, const std::filesystem::path& backbone, Runtime runtime,
            const std::stop_token& stop = {});
    ~Checker();
    Checker(const Checker&) = delete;
    Checker& operator=(const Checker&) = delete;

    /// For each example, log-odds: a row of Facts::questions for each item.
    std::vector<Matrix> check(std::span<const Example> examples) const;

private:
    std::unique_ptr<const class CheckerNetwork> m_network;
};

} // namespace amrlens::neural
