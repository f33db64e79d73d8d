#include "model/analysis/overview.h"

#include "model/analysis/charts.h"
#include "model/text/translatable.h"

#include <cmath>

namespace amrlens::analysis {
namespace {

/// In the order of Figure.
constexpr std::array<std::pair<std::string_view, const char*>, 8> figureNames{
    {{"bleu", AMRLENS_TRANSLATABLE("Overview", "BLEU")},
     {"chrf++", AMRLENS_TRANSLATABLE("Overview", "chrF++")},
     {"meteor", AMRLENS_TRANSLATABLE("Overview", "METEOR")},
     {"under_per_100", AMRLENS_TRANSLATABLE("Overview", "Under / 100")},
     {"over_per_100", AMRLENS_TRANSLATABLE("Overview", "Over / 100")},
     {"confusion_per_100", AMRLENS_TRANSLATABLE("Overview", "Confusion / 100")},
     {"flagged_percent", AMRLENS_TRANSLATABLE("Overview", "Flagged %")},
     {"expressed_percent", AMRLENS_TRANSLATABLE("Overview", "Expressed %")}}};

/// The systems that have something, such as a score, for any item; an item counts when all of those have it.
class Quorum {
public:
    Quorum(std::span<const Item> items, const std::vector<session::System>& systems,
           bool (*has)(const Item&, session::Id))
        : m_has(has) {
        for (const session::System& system : systems) {
            if (std::ranges::any_of(items, [&](const Item& item) { return has(item, system.id); }))
                members.push_back(system.id);
        }
    }

    bool counts(const Item& item) const {
        return !members.empty() && std::ranges::all_of(members, [&](session::Id id) { return m_has(item, id); });
    }

    std::vector<session::Id> members;

private:
    bool (*m_has)(const Item&, session::Id);
};

bool isScored(const Item& item, session::Id system) {
    return item.statisticsOf(system) != nullptr;
}

bool isDiagnosed(const Item& item, session::Id system) {
    return item.diagnosed(system) != nullptr;
}

} // namespace

std::string_view nameOf(Figure figure) {
    return figureNames.at(static_cast<std::size_t>(figure)).first;
}

const char* titleOf(Figure figure) {
    return figureNames.at(static_cast<std::size_t>(figure)).second;
}

bool isBetter(Figure figure, double value, double other) {
    return figure <= Figure::Meteor || figure == Figure::Expressed ? value > other : value < other;
}

Totals& Totals::operator+=(const Totals& other) {
    scored += other.scored;
    diagnosed += other.diagnosed;
    statistics += other.statistics;
    std::ranges::transform(flags, other.flags, flags.begin(), std::plus());
    flagged += other.flagged;
    nodes += other.nodes;
    lostNodes += other.lostNodes;
    return *this;
}

double Totals::value(Figure figure) const {
    const auto index = static_cast<std::size_t>(figure);
    if ((figure <= Figure::Meteor ? scored : diagnosed) == 0)
        return std::numeric_limits<double>::quiet_NaN();
    if (figure <= Figure::Meteor)
        return statistics.corpus(metrics::allMetrics.at(index));
    if (figure == Figure::Expressed)
        return 100 - (100 * static_cast<double>(lostNodes) / static_cast<double>(nodes));
    return 100.0 * (figure == Figure::Flagged ? flagged : flags.at(index - metrics::allMetrics.size())) / diagnosed;
}

Overview::Overview(std::span<const Item> items, const Viewpoint& view, Figure charted)
    : systems(view.systems), against(view.against), entries(static_cast<int>(items.size())), totals(systems.size()),
      comparisons(systems.size()) {
    const Quorum scoring(items, systems, isScored);
    const Quorum flagging(items, systems, isDiagnosed);
    ChartMaker maker(view, charted);
    std::vector<Totals> own;
    for (const Item& item : items) {
        const bool hasScores = scoring.counts(item);
        const bool hasFlags = flagging.counts(item);
        scored += hasScores ? 1 : 0;
        diagnosed += hasFlags ? 1 : 0;
        own.assign(systems.size(), {});
        for (std::size_t i = 0; i < systems.size(); ++i) {
            if (const metrics::Statistics* statistics = item.statisticsOf(systems[i].id); statistics && hasScores) {
                own[i].scored = 1;
                own[i].statistics = *statistics;
            }
            if (const session::OutputSummary* output = item.diagnosed(systems[i].id); output && hasFlags) {
                own[i].diagnosed = 1;
                own[i].flags = output->flags(view.threshold);
                own[i].flagged = own[i].flags == diagnosis::FlagCounts() ? 0 : 1;
                own[i].nodes = item.outline->size;
                own[i].lostNodes = item.lostNodes(systems[i].id, view.threshold);
            }
            totals[i] += own[i];
        }
        maker.add(item, own);
    }
    charts = maker.charts();
}

void Overview::test(std::span<const Item> items, const metrics::Trials& trials, const std::stop_token& stop) {
    const Quorum scoring(items, systems, isScored);
    if (scored == 0)
        return;
    // In the corpus's order, so that sorting a table does not change the draws.
    std::vector<const Item*> counted;
    for (const Item& item : items) {
        if (scoring.counts(item))
            counted.push_back(&item);
    }
    std::ranges::sort(counted, {}, [](const Item* item) { return item->entry->record.entry; });
    std::vector<metrics::Sentences> statistics(scoring.members.size());
    for (std::size_t i = 0; i < statistics.size(); ++i) {
        statistics[i].reserve(scored);
        for (const Item* item : counted)
            statistics[i].push_back(item->statisticsOf(scoring.members[i]));
    }
    if (std::ranges::count(scoring.members, against) == 0)
        against = scoring.members.front();
    const auto baseline = static_cast<int>(std::ranges::find(scoring.members, against) - scoring.members.begin());
    const auto results = metrics::compare(statistics, baseline, trials, stop);
    for (std::size_t i = 0; i < results.size(); ++i)
        comparisons[std::ranges::find(systems, scoring.members[i], &session::System::id) - systems.begin()] =
            results[i];
}

const metrics::Comparison* Overview::comparison(std::size_t system, Figure figure) const {
    const auto& own = comparisons[system];
    return own && figure <= Figure::Meteor ? &own->at(static_cast<std::size_t>(figure)) : nullptr;
}

bool Overview::isBest(std::size_t system, Figure figure) const {
    const double value = totals[system].value(figure);
    const auto beats = [&](const Totals& other) { return isBetter(figure, other.value(figure), value); };
    const auto trails = [&](const Totals& other) { return isBetter(figure, value, other.value(figure)); };
    return std::ranges::none_of(totals, beats) && std::ranges::any_of(totals, trails);
}

} // namespace amrlens::analysis
