#include "model/analysis/filter.h"
#include "model/exchange/exports.h"
#include "model/text/markdown.h"

#include <format>

namespace amrlens::exchange {
namespace {

using analysis::Figure;
using Rows = std::vector<std::vector<std::string>>;

/// The baseline's score, or a system's difference from it, with its interval.
std::string cellOf(const analysis::Overview& overview, std::size_t system, Figure figure) {
    const metrics::Comparison* own = overview.comparison(system, figure);
    const auto baseline =
        std::ranges::find(overview.systems, overview.against, &session::System::id) - overview.systems.begin();
    const metrics::Comparison* other = own ? overview.comparison(baseline, figure) : nullptr;
    if (!other)
        return "–";
    if (own == other)
        return std::format("{:.1f} ({:.1f}, {:.1f})", own->score, own->interval.low, own->interval.high);
    return std::format("{:+.1f} ({:+.1f}, {:+.1f})", own->score - other->score, own->difference.low,
                       own->difference.high);
}

void addColumn(Rows& rows, const std::string& heading, const analysis::Overview& overview, Figure figure) {
    rows.front().push_back(heading);
    for (std::size_t system = 0; system < overview.systems.size(); ++system)
        rows[system + 1].push_back(cellOf(overview, system, figure));
}

} // namespace

void writeStructureMarkdown(std::ostream& out, const Selection& selection, const analysis::Overview& overview) {
    Rows names{{"System"}};
    for (const session::System& system : overview.systems)
        names.push_back({system.name});
    Rows overall = names;
    for (const Figure figure : {Figure::Bleu, Figure::Meteor})
        addColumn(overall, titleOf(figure), overview, figure);
    out << std::format("The score of {}, and each system's difference from it, with 95% bootstrap intervals:\n\n",
                       text::escapedForMarkdown(selection.view.nameOf(overview.against)))
        << text::markdownTable(std::move(overall));

    for (const analysis::Chart& chart : overview.charts) {
        if (chart.title != std::string_view("Re-entrancies") && chart.title != std::string_view("Dependency length"))
            continue;
        Rows rows = names;
        for (const analysis::Chart::Group& group : chart.groups) {
            std::vector<analysis::Item> items;
            for (const int place : analysis::Filter(group.filter, selection.view).apply(selection.items))
                items.push_back(selection.items[place]);
            analysis::Overview bucket(items, selection.view, Figure::Meteor);
            bucket.test(items, {.randomisation = 0});
            addColumn(rows, std::format("{} ({} graphs)", group.label, bucket.scored), bucket, Figure::Meteor);
        }
        out << '\n' << chart.title << ", in METEOR:\n\n" << text::markdownTable(std::move(rows));
    }
}

} // namespace amrlens::exchange
