#pragma once

#include "model/exchange/report.h"

namespace amrlens::exchange {

enum class Format : std::uint8_t { Jsonl, Csv, Latex, ScoresCsv, ScoresLatex, Penman, Html, Svg, Pdf, Png };
/// In the order of Format. The last three are a folder with a figure for each entry.
inline constexpr std::array<std::string_view, 10> formatNames{"jsonl",  "csv",  "latex", "scores-csv", "scores-latex",
                                                              "penman", "html", "svg",   "pdf",        "png"};

struct ExportJob {
    std::filesystem::path session;
    std::filesystem::path output;
    Format format = Format::Jsonl;
    Request request;
    metrics::Settings scoring;
    std::size_t limit = std::numeric_limits<std::size_t>::max(); ///< of entries shown; totals count the whole selection
};

/// What the formats from Html on need, and the model layer cannot do.
struct Artist {
    GraphPainter paint;
    std::function<void(const amr::Entry&, const session::StoredOutput*, const std::filesystem::path&)> saveFigure;
};

/// Blocks. A file is replaced only once it is whole, and a session never. Throws std::runtime_error or hub::Cancelled.
void runExport(const ExportJob& job, const Artist& artist, const Watch& watch);

} // namespace amrlens::exchange
