#pragma once

#include "model/analysis/outline.h"

namespace amrlens::analysis {

/// Whether a label or role fits `wanted`, in which * stands for any letters. A concept without a sense fits every
/// sense. Both are in lower case.
bool fits(std::string_view wanted, std::string_view label);

/// A small graph to look for in others: PENMAN with * in concepts, constants and roles.
class Pattern {
public:
    static constexpr int maxNodes = 12;

    /// Throws std::runtime_error.
    explicit Pattern(std::string_view penman);

    /// Different nodes of the pattern go to different nodes; inverse roles count as turned round. Throws
    /// std::runtime_error rather than try a hopeless number of ways.
    bool occursIn(const Outline& graph) const;

private:
    bool extend(const Outline& graph, std::vector<int>& placed, int& steps) const;

    Outline m_outline;
};

} // namespace amrlens::analysis
