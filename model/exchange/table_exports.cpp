#include "model/exchange/exports.h"
#include "model/exchange/tables.h"
#include "model/text/markdown.h"

#include <cmath>
#include <format>

namespace amrlens::exchange {
namespace {

using analysis::Figure;
using analysis::Measure;

constexpr double nothing = std::numeric_limits<double>::quiet_NaN();
constexpr std::array tabulated{Measure::Size,     Measure::Depth, Measure::Reentrancies, Measure::DependencyLength,
                               Measure::Bleu,     Measure::Chrf,  Measure::Meteor,       Measure::Confidence,
                               Measure::Expressed};

void writeRow(std::ostream& out, const analysis::Item& item, const session::System& system,
              const analysis::Viewpoint& view) {
    const session::EntrySummary& entry = *item.entry;
    CsvLine line(out);
    line << entry.record.name << system.name << item.output(system.id)->text << entry.record.sentence;
    for (const Measure measure : tabulated)
        line << item.value(measure, system.id, view);
    const session::OutputSummary* diagnosed = item.diagnosed(system.id);
    for (const int count : diagnosed ? diagnosed->flags(view.threshold) : diagnosis::FlagCounts())
        line << (diagnosed ? count : nothing);
    line << entry.marks.tagList() << entry.marks.note;
}

std::string latexNumber(double value) {
    return std::isnan(value) ? "--" : shown(value);
}

} // namespace

std::string shown(double value) {
    return std::isnan(value) ? "–" : std::format("{:.1f}", value);
}

bool isSignificant(const analysis::Overview& overview, std::size_t system, Figure figure) {
    const metrics::Comparison* comparison = overview.comparison(system, figure);
    return comparison && overview.systems[system].id != overview.against &&
           std::max(comparison->bootstrapP, comparison->randomisationP) < significanceLevel;
}

void writeEntriesCsv(std::ostream& out, const Selection& selection) {
    {
        CsvLine header(out);
        header << "id" << "system" << "text" << "reference";
        for (const Measure measure : tabulated)
            header << analysis::measureNames.at(static_cast<std::size_t>(measure));
        header << "under" << "over" << "confusion" << "tags" << "note";
    }
    for (const analysis::Item& item : selection.items) {
        for (const session::System& system : selection.view.systems) {
            if (item.output(system.id))
                writeRow(out, item, system, selection.view);
        }
    }
}

void writeScoresCsv(std::ostream& out, const Selection& selection, const analysis::Overview& overview) {
    {
        CsvLine header(out);
        header << "system" << "scored" << "diagnosed";
        for (const Figure figure : analysis::allFigures)
            header << nameOf(figure);
        header << "against";
        for (const metrics::Metric metric : metrics::allMetrics) {
            for (const char* part : {"_low", "_high", "_bootstrap_p", "_randomisation_p", "_signature"})
                header << std::string(nameOf(metric)) + part;
        }
    }
    for (std::size_t i = 0; i < overview.systems.size(); ++i) {
        CsvLine line(out);
        line << overview.systems[i].name << overview.totals[i].scored << overview.totals[i].diagnosed;
        for (const Figure figure : analysis::allFigures)
            line << overview.totals[i].value(figure);
        const bool isCompared = overview.comparisons[i] && overview.systems[i].id != overview.against;
        line << (isCompared ? selection.view.nameOf(overview.against) : "");
        for (std::size_t metric = 0; metric < metrics::allMetrics.size(); ++metric) {
            const metrics::Comparison* test = overview.comparison(i, analysis::allFigures.at(metric));
            line << (test ? test->interval.low : nothing) << (test ? test->interval.high : nothing)
                 << (test && isCompared ? test->bootstrapP : nothing)
                 << (test && isCompared ? test->randomisationP : nothing) << selection.signatures.at(metric);
        }
    }
}

void writeScoresMarkdown(std::ostream& out, const Selection& selection, const analysis::Overview& overview) {
    std::vector<std::vector<std::string>> rows{{"System"}};
    for (const Figure figure : analysis::allFigures)
        rows.front().emplace_back(titleOf(figure));
    for (std::size_t i = 0; i < overview.systems.size(); ++i) {
        std::vector<std::string>& row = rows.emplace_back(1, overview.systems[i].name);
        for (const Figure figure : analysis::allFigures)
            row.push_back(shown(overview.totals[i].value(figure)) + (isSignificant(overview, i, figure) ? "*" : ""));
    }
    out << text::markdownTable(std::move(rows));
    out << std::format("\nScores on {} graphs; automatic flags from {:.0f}% confidence on {}.\n", overview.scored,
                       100 * selection.view.threshold, overview.diagnosed);
    if (overview.systems.size() > 1 && overview.scored > 0)
        out << std::format("A star: differs from {} at p < {} by paired bootstrap and by approximate randomisation.\n",
                           text::escapedForMarkdown(selection.view.nameOf(overview.against)), significanceLevel);
    for (std::size_t metric = 0; metric < metrics::allMetrics.size(); ++metric)
        out << titleOf(analysis::allFigures.at(metric)) << ": " << selection.signatures.at(metric) << '\n';
}

void writeScoresLatex(std::ostream& out, const Selection& selection, const analysis::Overview& overview) {
    out << "% Needs \\usepackage{booktabs}.\n";
    for (std::size_t metric = 0; metric < metrics::allMetrics.size(); ++metric)
        out << "% " << titleOf(analysis::allFigures.at(metric)) << ": " << selection.signatures.at(metric) << '\n';
    out << "\\begin{table*}\n\\centering\\small\\setlength{\\tabcolsep}{3pt}\n"
           "\\begin{tabular}{lrrrrrrrr}\n\\toprule\nSystem";
    for (const Figure figure : analysis::allFigures)
        out << " & " << escapedForLatex(titleOf(figure));
    out << " \\\\\n\\midrule\n";
    for (std::size_t i = 0; i < overview.systems.size(); ++i) {
        out << escapedForLatex(overview.systems[i].name);
        for (const Figure figure : analysis::allFigures) {
            const std::string number = latexNumber(overview.totals[i].value(figure));
            out << " & " << (overview.isBest(i, figure) ? "\\textbf{" + number + '}' : number)
                << (isSignificant(overview, i, figure) ? "\\rlap{$^*$}" : "");
        }
        out << " \\\\\n";
    }
    out << std::format("\\bottomrule\n\\end{{tabular}}\n\\caption{{Scores on {} graphs; automatic flags from {:.0f}\\% "
                       "confidence on {}.",
                       overview.scored, 100 * selection.view.threshold, overview.diagnosed);
    if (!selection.filter.empty())
        out << " Filter: \\texttt{" << escapedForLatex(selection.filter) << "}.";
    if (overview.systems.size() > 1 && overview.scored > 0)
        out << std::format(" $^*$: differs from {} at $p < {}$ by paired bootstrap and by approximate randomisation.",
                           escapedForLatex(selection.view.nameOf(overview.against)), significanceLevel);
    out << "}\n\\end{table*}\n";
}

void writeEntriesLatex(std::ostream& out, const Selection& selection) {
    out << "% Needs \\usepackage{booktabs,longtable}.\n\\begin{longtable}{llp{0.35\\linewidth}rr}\n\\toprule\nEntry & "
           "System & Sentence & chrF++ & Flags \\\\\n\\endhead\n";
    for (const analysis::Item& item : selection.items) {
        out << "\\midrule\n"
            << escapedForLatex(item.entry->record.name) << " & reference & "
            << escapedForLatex(item.entry->record.sentence) << " & & \\\\\n";
        for (const session::System& system : selection.view.systems) {
            if (const session::OutputSummary* output = item.output(system.id)) {
                const double flags = item.value(Measure::Flags, system.id, selection.view);
                out << " & " << escapedForLatex(system.name) << " & " << escapedForLatex(output->text) << " & "
                    << latexNumber(item.value(Measure::Chrf, system.id, selection.view)) << " & "
                    << (std::isnan(flags) ? "--" : std::format("{}", flags)) << " \\\\\n";
            }
        }
    }
    out << "\\bottomrule\n\\end{longtable}\n";
}

} // namespace amrlens::exchange
