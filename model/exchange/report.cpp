#include "model/exchange/report.h"

#include "model/exchange/exports.h"
#include "model/exchange/tables.h"
#include "model/hub/resources.h"
#include "model/text/files.h"

#include <cmath>
#include <format>
#include <set>

namespace amrlens::exchange {
namespace {

using analysis::Figure;

constexpr std::size_t systemColours = 8;

std::string html(std::string_view text) {
    return escapedForHtml(text);
}

std::string nameWithChip(const analysis::Viewpoint& view, const session::System& system) {
    const auto place = static_cast<std::size_t>(std::ranges::find(view.systems, system.id, &session::System::id) -
                                                view.systems.begin());
    return std::format(R"(<i class="chip s{}"></i>{})", place % systemColours, html(system.name));
}

void writeScores(std::ostream& out, const Selection& selection, const analysis::Overview& overview) {
    out << "<table class=\"scores\"><tr><th>System";
    for (const Figure figure : analysis::allFigures)
        out << "<th>" << html(titleOf(figure));
    for (std::size_t i = 0; i < overview.systems.size(); ++i) {
        out << "\n<tr><td>" << nameWithChip(selection.view, overview.systems[i]);
        for (const Figure figure : analysis::allFigures) {
            out << (overview.isBest(i, figure) ? "<td class=\"best\">" : "<td>")
                << shown(overview.totals[i].value(figure)) << (isSignificant(overview, i, figure) ? "*" : "");
            if (const metrics::Comparison* test = overview.comparison(i, figure))
                out << " <small>±" << shown((test->interval.high - test->interval.low) / 2) << "</small>";
        }
    }
    out << std::format("</table>\n<p class=\"fine\">Scores are of {} entries, with 95% bootstrap intervals; flags are "
                       "of {}, from {:.0f}% confidence, and automatic.",
                       overview.scored, overview.diagnosed, 100 * selection.view.threshold);
    if (overview.systems.size() > 1 && overview.scored > 0)
        out << std::format(" * differs from {} at p &lt; {} by paired bootstrap and by approximate randomisation.",
                           html(selection.view.nameOf(overview.against)), significanceLevel);
    for (std::size_t metric = 0; metric < selection.signatures.size(); ++metric)
        out << "<br>" << titleOf(analysis::allFigures.at(metric)) << ": " << html(selection.signatures.at(metric));
    out << "</p>\n";
}

void writeChart(std::ostream& out, const analysis::Chart& chart) {
    double most = 1e-9;
    for (const analysis::Chart::Group& group : chart.groups) {
        for (const double value : group.values)
            most = std::fmax(most, value);
    }
    out << "<figure><figcaption>" << html(chart.title) << " <small>" << html(chart.unit)
        << "</small></figcaption><table>";
    for (const analysis::Chart::Group& group : chart.groups) {
        out << "<tr><td>" << html(group.label)
            << (group.entries > 0 ? std::format("&nbsp;<small>({})</small>", group.entries) : "") << "<td>";
        for (std::size_t i = 0; i < group.values.size(); ++i) {
            const double value = group.values[i];
            out << std::format(R"(<div class="bar"><i class="s{}" style="width:{:.1f}%"></i>{}</div>)",
                               i % systemColours, 80 * std::fmax(value, 0) / most,
                               group.entries > 0 ? shown(value) : std::format("{}", value));
        }
    }
    out << "</table></figure>\n";
}

/// Each word names its nodes, and the types of the flags on it.
void writeSentence(std::ostream& out, const session::Output& output, float threshold) {
    const diagnosis::Diagnosis& found = output.diagnosis;
    int done = 0;
    for (int word = 0; word < std::ssize(found.words); ++word) {
        const text::Span span{std::max(found.words[word].begin, done), std::max(found.words[word].end, done)};
        out << html(text::Span{done, span.begin}.of(output.text)) << "<span data-nodes=\"";
        for (const diagnosis::Link& link : found.links)
            out << (link.words.contains(word) ? std::format(" {}", link.node) : "");
        out << "\" class=\"";
        for (const diagnosis::Finding& finding : found.findings)
            out << (finding.isFlag(threshold) && finding.span.overlaps(span)
                        ? std::format(" {}", nameOf(finding.type()))
                        : "");
        out << "\">" << html(span.of(output.text)) << "</span>";
        done = span.end;
    }
    out << html(std::string_view(output.text).substr(done));
    for (const diagnosis::Finding& finding : found.findings) {
        if (finding.isFlag(threshold))
            out << std::format(R"(<p class="flag {}" data-nodes="{}">{} <small>{:.0f}%{}</small></p>)",
                               nameOf(finding.type()), finding.node, html(finding.reason()), 100 * finding.confidence,
                               finding.judgement == diagnosis::Judgement::Accepted ? ", accepted" : "");
    }
}

void writeGraph(std::ostream& out, const FullEntry& full, const Selection& selection, const GraphPainter& paint) {
    const session::StoredOutput* stored = full.of(selection.view.system);
    try {
        if (full.entry.graph.empty())
            throw std::runtime_error(full.entry.error ? full.entry.error->message : "the entry has none");
        const GraphPicture picture = paint(full.entry.graph, stored);
        out << "<div class=\"graph\">" << std::string_view(picture.svg).substr(0, picture.svg.rfind("</svg>"));
        for (std::size_t node = 0; node < picture.nodes.size(); ++node) {
            const auto& [x, y, width, height] = picture.nodes[node];
            out << std::format(
                R"(<rect data-nodes="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="14"/>)", node, x - 4,
                y - 4, width + 8, height + 8);
        }
        out << "</svg></div>\n";
    } catch (const std::runtime_error& error) {
        out << "<p>The graph cannot be drawn: " << html(error.what()) << ".</p>\n";
    }
    if (stored && !stored->output.diagnosis.heat.empty())
        out << R"(<p class="fine">0 <i class="scale"></i> 2+ &nbsp; Attention from the sentence of )"
            << html(stored->system.name)
            << (stored->system.kind == session::SystemKind::Model ? ""
                                                                  : ", as “" + html(stored->run.model) + "” reads it")
            << "</p>\n";
}

void writeEntry(std::ostream& out, const FullEntry& full, const Selection& selection, const GraphPainter& paint) {
    const session::Marks& marks = full.item.entry->marks;
    out << "<article><h3>" << html(full.entry.id) << " <small>" << html(marks.tagList()) << "</small></h3>\n";
    if (!marks.note.empty())
        out << "<p class=\"note\">" << html(marks.note) << "</p>\n";
    writeGraph(out, full, selection, paint);
    out << "<table class=\"sentences\">";
    for (const session::StoredOutput& stored : full.outputs) {
        out << "<tr><th>" << nameWithChip(selection.view, stored.system) << "<td>";
        writeSentence(out, stored.output, selection.view.threshold);
        if (const double score = full.item.value(analysis::Measure::Chrf, stored.system.id, selection.view);
            !std::isnan(score))
            out << "<td class=\"fine\">chrF++ " << shown(score);
    }
    if (!full.entry.sentence.empty())
        out << "<tr><th>reference<td>" << html(full.entry.sentence);
    out << "</table><details><summary>PENMAN</summary><pre>" << html(full.entry.text) << "</pre></details></article>\n";
}

} // namespace

void writeReport(std::ostream& out, session::Session& session, const Selection& selection, std::size_t limit,
                 const GraphPainter& paint, const Watch& watch) {
    const std::filesystem::path parts = hub::resourcesFolder() / "report";
    out << "<!DOCTYPE html>\n<html lang=\"en\"><meta charset=\"utf-8\">\n"
           "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'; "
           "script-src 'unsafe-inline'\">\n"
           "<meta name=\"viewport\" content=\"width=device-width\">\n<title>"
        << html(selection.title) << "</title>\n<style>\n"
        << text::readBytes(parts / "report.css") << "</style>\n<h1>" << html(selection.title) << "</h1>\n";
    if (!selection.filter.empty())
        out << "<p>Filter: <code>" << html(selection.filter) << "</code></p>\n";
    const analysis::Overview overview = selection.overview(watch.stop);
    writeScores(out, selection, overview);
    out << "<div class=\"charts\">\n";
    for (const analysis::Chart& chart : overview.charts) {
        if (!chart.groups.empty())
            writeChart(out, chart);
    }
    const std::size_t count = selection.items.size();
    out << "</div>\n<h2>"
        << (limit < count ? std::format("The first {} of {} entries", limit, count) : std::format("Entries: {}", count))
        << "</h2>\n<p class=\"fine\">Point at a word, a node or a flag to see what goes with it.</p>\n";
    forEachEntry(session, selection, limit, watch,
                 [&](const FullEntry& full) { writeEntry(out, full, selection, paint); });
    out << "<script>\n" << text::readBytes(parts / "report.js") << "</script>\n</html>\n";
}

} // namespace amrlens::exchange
