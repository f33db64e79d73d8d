#include "model/exchange/export_job.h"

#include "model/exchange/exports.h"
#include "model/metrics/characters.h"
#include "model/session/schema.h"
#include "model/text/files.h"

#include <format>

namespace amrlens::exchange {
namespace {

/// Ids are anyone's text; only their harmless characters reach a file's name.
std::string fileNameOf(std::string_view id) {
    std::string name(id.substr(0, 60));
    std::ranges::replace_if(name, [](char c) { return !metrics::isLetterOrDigit(c) && c != '.' && c != '-'; }, '_');
    return name;
}

void saveFigures(const ExportJob& job, session::Session& session, const Selection& selection, const Artist& artist,
                 const Watch& watch) {
    std::filesystem::create_directories(job.output);
    const std::size_t digits = std::to_string(std::min(job.limit, selection.items.size())).size();
    std::size_t number = 0;
    std::string failures;
    forEachEntry(session, selection, job.limit, watch, [&](const FullEntry& full) {
        const std::string name = std::format("{:0{}}-{}.{}", ++number, digits, fileNameOf(full.entry.id),
                                             formatNames.at(static_cast<std::size_t>(job.format)));
        try {
            if (!full.entry.graph.empty())
                artist.saveFigure(full.entry, full.of(selection.view.system), job.output / name);
        } catch (const std::runtime_error& error) {
            failures += failures.empty() ? std::format("{}: {}", full.entry.id, error.what()) : "";
        }
    });
    if (!failures.empty())
        throw std::runtime_error("not every figure was written; " + failures);
}

} // namespace

void runExport(const ExportJob& job, const Artist& artist, const Watch& watch) {
    session::refuseToReplaceWork(job.output);
    session::Session session = session::Session::open(job.session);
    Selection selection = select(session, job.request, metrics::Scorer(job.scoring), watch.stop);
    if (job.format > Format::Html) {
        saveFigures(job, session, selection, artist, watch);
        return;
    }
    if (job.format == Format::Csv || job.format == Format::Latex)
        selection.items.resize(std::min(selection.items.size(), job.limit));
    text::replaceFile(job.output, [&](std::ostream& out) {
        switch (job.format) {
        case Format::Csv:
            writeEntriesCsv(out, selection);
            break;
        case Format::Latex:
            writeEntriesLatex(out, selection);
            break;
        case Format::ScoresCsv:
            writeScoresCsv(out, selection, selection.overview(watch.stop));
            break;
        case Format::ScoresLatex:
            writeScoresLatex(out, selection, selection.overview(watch.stop));
            break;
        case Format::Html:
            writeReport(out, session, selection, job.limit, artist.paint, watch);
            break;
        default:
            forEachEntry(session, selection, job.limit, watch, [&](const FullEntry& full) {
                (job.format == Format::Jsonl ? writeJsonLine : writeAlignedPenman)(out, selection, full);
            });
        }
    });
}

} // namespace amrlens::exchange
