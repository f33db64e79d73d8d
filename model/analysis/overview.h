#pragma once

#include "model/analysis/item.h"
#include "model/metrics/significance.h"

namespace amrlens::analysis {

/// What is reported of a system over some entries. The first three are the metrics; flags count per 100 graphs.
enum class Figure : std::uint8_t {
    Bleu,
    Chrf,
    Meteor,
    UnderTranslation,
    OverTranslation,
    SemanticConfusion,
    Flagged,
    Expressed
};
inline constexpr std::array allFigures{Figure::Bleu,
                                       Figure::Chrf,
                                       Figure::Meteor,
                                       Figure::UnderTranslation,
                                       Figure::OverTranslation,
                                       Figure::SemanticConfusion,
                                       Figure::Flagged,
                                       Figure::Expressed};

/// For files, such as "chrf++".
std::string_view nameOf(Figure figure);
/// For people, in English; translations have it in the context "Overview".
const char* titleOf(Figure figure);
bool isBetter(Figure figure, double value, double other);

/// One system's sums.
struct Totals {
    int scored = 0;
    int diagnosed = 0;
    metrics::Statistics statistics;
    diagnosis::FlagCounts flags{};
    int flagged = 0;
    std::int64_t nodes = 0;
    std::int64_t lostNodes = 0;

    Totals& operator+=(const Totals& other);
    /// NaN without any entry to count it on.
    double value(Figure figure) const;
};

struct Chart {
    /// A row of bars, one for each system.
    struct Group {
        std::string label;
        std::string filter; ///< the terms that select its entries
        int entries = 0;    ///< or 0 where the values are counts
        std::vector<double> values;
    };

    const char* title = ""; ///< as titleOf() gives them
    const char* unit = "";
    std::vector<Group> groups;
};

/// Systems compared over some entries. All of them are measured on the same entries: one that a system lacks, or
/// that has not been diagnosed for it, counts for none. A system with no score or diagnosis at all holds up no other.
struct Overview {
    Overview() = default;
    /// The charts of graph properties show `charted`.
    Overview(std::span<const Item> items, const Viewpoint& view, Figure charted);

    /// Adds the comparisons, which take far longer than the rest.
    void test(std::span<const Item> items, const metrics::Trials& trials = {}, const std::stop_token& stop = {});
    /// Null until tested, and for a figure that is no metric.
    const metrics::Comparison* comparison(std::size_t system, Figure figure) const;
    bool isBest(std::size_t system, Figure figure) const;

    std::vector<session::System> systems;
    session::Id against = 0;
    int entries = 0;
    int scored = 0;
    int diagnosed = 0;
    std::vector<Totals> totals;                                                 ///< per system
    std::vector<std::optional<std::array<metrics::Comparison, 3>>> comparisons; ///< per system
    std::vector<Chart> charts;
};

} // namespace amrlens::analysis
