#include "model/metrics/agreement.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace amrlens::metrics {
namespace {

using Counts = std::map<int, double>;

/// Summed over all ordered pairs of the values.
double disagreement(const Counts& counts, Scale scale) {
    double sum = 0;
    for (const auto& [first, firstCount] : counts) {
        for (const auto& [second, secondCount] : counts) {
            if (first != second)
                sum += firstCount * secondCount * (scale == Scale::Nominal ? 1 : std::pow(first - second, 2));
        }
    }
    return sum;
}

/// What the items with several ratings have between them.
struct Pooled {
    Pooled(std::span<const Ratings> all, Scale scale) {
        Counts totals;
        for (const Ratings& ratings : all) {
            if (ratings.size() < 2)
                continue;
            Counts counts;
            for (const int rating : ratings) {
                ++counts[rating];
                ++totals[rating];
            }
            const auto size = static_cast<double>(ratings.size());
            const double own = disagreement(counts, scale) / (size - 1);
            withinByValue += own;
            withinByItem += own / size;
            values += size;
            ++items;
        }
        overall = disagreement(totals, scale);
    }

    double items = 0;
    double values = 0;
    double withinByValue = 0;
    double withinByItem = 0;
    double overall = 0;
};

} // namespace

double cohensKappa(std::span<const std::pair<int, int>> items) {
    Counts first;
    Counts second;
    double same = 0;
    for (const auto& [a, b] : items) {
        ++first[a];
        ++second[b];
        same += a == b ? 1 : 0;
    }
    const auto count = static_cast<double>(items.size());
    double chance = 0;
    for (const auto& [category, times] : first)
        chance += times * second[category] / count;
    return (same - chance) / (count - chance);
}

double fleissKappa(std::span<const Ratings> items) {
    const Pooled pooled(items, Scale::Nominal);
    return 1 - (pooled.withinByItem / pooled.items * pooled.values * pooled.values / pooled.overall);
}

double krippendorffsAlpha(std::span<const Ratings> items, Scale scale) {
    const Pooled pooled(items, scale);
    return 1 - ((pooled.values - 1) * pooled.withinByValue / pooled.overall);
}

double signTest(int wins, int losses) {
    const int count = wins + losses;
    double logChance = -count * std::numbers::ln2;
    double tail = 0;
    for (int k = 0; k <= std::min(wins, losses); ++k) {
        tail += std::exp(logChance);
        logChance += std::log((count - k) / (k + 1.0));
    }
    return std::min(2 * tail, 1.0);
}

std::pair<double, double> shareInterval(int hits, int count) {
    constexpr double z = 1.959964;
    const double centre = hits + (z * z / 2);
    const double reach = z * std::sqrt((static_cast<double>(hits) * (count - hits) / count) + (z * z / 4));
    return {std::max((centre - reach) / (count + (z * z)), 0.0), (centre + reach) / (count + (z * z))};
}

} // namespace amrlens::metrics
