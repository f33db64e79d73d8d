#pragma once

#include "model/analysis/overview.h"

#include <map>

namespace amrlens::analysis {

/// Adds entries up into the overview's charts.
class ChartMaker {
public:
    ChartMaker(const Viewpoint& view, Figure charted);

    /// `totals` has the item's own for each system.
    void add(const Item& item, std::span<const Totals> totals);
    std::vector<Chart> charts() const;

private:
    struct Bucket {
        int entries = 0;
        std::vector<Totals> totals;
    };
    using Losses = std::map<std::string, std::vector<double>, std::less<>>;

    void addFlags(const Item& item, std::size_t system);
    Chart bucketChart(std::size_t axis) const;
    Chart phenomenonChart() const;
    Chart lossChart(const char* title, const std::string& key, const Losses& losses) const;

    const Viewpoint& m_view;
    Figure m_charted;
    std::vector<std::vector<Bucket>> m_buckets; ///< per axis
    std::vector<Bucket> m_phenomena;            ///< `flagged` counts the graphs with a flag on it
    Losses m_lostConcepts;
    Losses m_lostRoles;
};

} // namespace amrlens::analysis
