#pragma once

#include <span>
#include <utility>
#include <vector>

namespace amrlens::metrics {

/// The values that raters gave to one item. Each measure is NaN where it is not defined.
using Ratings = std::vector<int>;

/// Between two raters, from each item's pair of categories.
double cohensKappa(std::span<const std::pair<int, int>> items);
/// Items may have different numbers of raters; those with one are left out.
double fleissKappa(std::span<const Ratings> items);

enum class Scale : bool { Nominal, Interval };
double krippendorffsAlpha(std::span<const Ratings> items, Scale scale);

/// The exact two-sided p-value.
double signTest(int wins, int losses);
/// Wilson's, at 95%.
std::pair<double, double> shareInterval(int hits, int count);

} // namespace amrlens::metrics
