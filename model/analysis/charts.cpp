#include "model/analysis/charts.h"

#include "model/analysis/filter.h"
#include "model/text/translatable.h"

#include <format>
#include <numeric>

namespace amrlens::analysis {
namespace {

constexpr std::size_t maxLosses = 6;

struct Axis {
    const char* title;
    Measure measure;
    std::vector<int> starts; ///< of its buckets
};

/// Re-entrancies and dependency length have the buckets of Damonte and Cohen (2019).
const std::array<Axis, 4>& axes() {
    static const std::array<Axis, 4> all{
        {{AMRLENS_TRANSLATABLE("Overview", "Graph size"), Measure::Size, {1, 6, 11, 21, 41}},
         {AMRLENS_TRANSLATABLE("Overview", "Depth"), Measure::Depth, {1, 3, 5, 7}},
         {AMRLENS_TRANSLATABLE("Overview", "Re-entrancies"), Measure::Reentrancies, {0, 1, 6, 21}},
         {AMRLENS_TRANSLATABLE("Overview", "Dependency length"), Measure::DependencyLength, {0, 11, 51}}}};
    return all;
}

} // namespace

ChartMaker::ChartMaker(const Viewpoint& view, Figure charted) : m_view(view), m_charted(charted) {
    const Bucket empty{0, std::vector<Totals>(view.systems.size())};
    for (const Axis& axis : axes())
        m_buckets.emplace_back(axis.starts.size(), empty);
    m_phenomena = std::vector(phenomenonNames.size(), empty);
}

void ChartMaker::add(const Item& item, std::span<const Totals> totals) {
    if (!item.outline || item.outline->size == 0)
        return;
    const bool counts = std::ranges::any_of(
        totals, [&](const Totals& own) { return (m_charted <= Figure::Meteor ? own.scored : own.diagnosed) > 0; });
    for (std::size_t axis = 0; counts && axis < axes().size(); ++axis) {
        const auto& [title, measure, starts] = axes().at(axis);
        if (measure == Measure::DependencyLength && item.outline->reentrancies > 0)
            continue;
        Bucket& bucket =
            m_buckets[axis][std::ranges::upper_bound(starts, static_cast<int>(item.value(measure, 0, m_view))) -
                            starts.begin() - 1];
        ++bucket.entries;
        for (std::size_t system = 0; system < totals.size(); ++system)
            bucket.totals[system] += totals[system];
    }
    for (std::size_t system = 0; system < totals.size(); ++system) {
        if (totals[system].diagnosed > 0)
            addFlags(item, system);
    }
}

void ChartMaker::addFlags(const Item& item, std::size_t system) {
    const session::Id id = m_view.systems[system].id;
    for (std::size_t i = 0; i < m_phenomena.size(); ++i) {
        if (const auto phenomenon = static_cast<Phenomenon>(i); item.outline->has(phenomenon)) {
            Totals& totals = m_phenomena[i].totals[system];
            totals.flagged += item.hasFlagOn(phenomenon, id, m_view.threshold) ? 1 : 0;
            m_phenomena[i].entries = std::max(m_phenomena[i].entries, ++totals.diagnosed);
        }
    }
    const auto count = [&](Losses& losses, text::Span name) {
        if (!name.empty())
            ++losses.try_emplace(std::string((*item.outline)[name]), m_view.systems.size()).first->second[system];
    };
    item.forEachFlag(id, m_view.threshold, [&](const session::FindingSummary& flag, const Outline::Node* node) {
        if (isLoss(flag) && node) {
            count(m_lostConcepts, node->label);
            count(m_lostRoles, node->role);
        }
    });
}

Chart ChartMaker::bucketChart(std::size_t axis) const {
    const auto& [title, measure, starts] = axes().at(axis);
    const std::string_view key = measureNames.at(static_cast<std::size_t>(measure));
    Chart chart{title, titleOf(m_charted), {}};
    for (std::size_t i = 0; i < starts.size(); ++i) {
        Chart::Group group{
            std::format("{}+", starts[i]), std::format("{}>={}", key, starts[i]), m_buckets[axis][i].entries, {}};
        if (i + 1 < starts.size()) {
            const int last = starts[i + 1] - 1;
            group.label = last == starts[i] ? std::to_string(last) : std::format("{}–{}", starts[i], last);
            group.filter =
                last == starts[i] ? std::format("{}:{}", key, last) : std::format("{}:{}..{}", key, starts[i], last);
        }
        group.filter += measure == Measure::DependencyLength ? " reentrancies:0" : "";
        for (const Totals& totals : m_buckets[axis][i].totals)
            group.values.push_back(totals.value(m_charted));
        if (group.entries > 0)
            chart.groups.push_back(std::move(group));
    }
    return chart;
}

Chart ChartMaker::phenomenonChart() const {
    Chart chart{AMRLENS_TRANSLATABLE("Overview", "Flagged, by phenomenon"), AMRLENS_TRANSLATABLE("Overview", "%"), {}};
    for (std::size_t i = 0; i < m_phenomena.size(); ++i) {
        const std::string name(phenomenonNames.at(i));
        Chart::Group group{name, "error:" + name, m_phenomena[i].entries, {}};
        for (const Totals& totals : m_phenomena[i].totals)
            group.values.push_back(totals.value(Figure::Flagged));
        if (group.entries > 0)
            chart.groups.push_back(std::move(group));
    }
    return chart;
}

Chart ChartMaker::lossChart(const char* title, const std::string& key, const Losses& losses) const {
    Chart chart{title, AMRLENS_TRANSLATABLE("Overview", "flags"), {}};
    for (const auto& [name, counts] : losses)
        chart.groups.push_back({name.starts_with(":arg") ? ":ARG" + name.substr(4) : name,
                                key + Filter::quoted(name.starts_with(':') ? name.substr(1) : name), 0, counts});
    const auto own = static_cast<std::size_t>(std::ranges::find(m_view.systems, m_view.system, &session::System::id) -
                                              m_view.systems.begin());
    std::ranges::stable_sort(chart.groups, std::greater(), [&](const Chart::Group& group) {
        return std::pair(own < group.values.size() ? group.values[own] : 0,
                         std::reduce(group.values.begin(), group.values.end()));
    });
    chart.groups.resize(std::min(chart.groups.size(), maxLosses));
    return chart;
}

std::vector<Chart> ChartMaker::charts() const {
    return {bucketChart(0),
            bucketChart(1),
            bucketChart(2),
            bucketChart(3),
            phenomenonChart(),
            lossChart(AMRLENS_TRANSLATABLE("Overview", "Concepts most often lost"), "lost:", m_lostConcepts),
            lossChart(AMRLENS_TRANSLATABLE("Overview", "Roles most often lost"), "lost-role:", m_lostRoles)};
}

} // namespace amrlens::analysis
