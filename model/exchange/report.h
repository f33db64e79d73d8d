#pragma once

#include "model/exchange/selection.h"

namespace amrlens::exchange {

/// A graph as an <svg> element, and where its nodes are in it.
struct GraphPicture {
    struct Box {
        double x = 0;
        double y = 0;
        double width = 0;
        double height = 0;
    };

    std::string svg;
    std::vector<Box> nodes;
};

/// Draws an entry's graph with the heat and flags of an output, which may be null. Throws std::runtime_error.
using GraphPainter = std::function<GraphPicture(const amr::Graph&, const session::StoredOutput*)>;

inline constexpr std::size_t defaultReportEntries = 100;

/// One HTML page that needs nothing else: the overview of the whole selection, then its first `limit` entries. Blocks.
void writeReport(std::ostream& out, session::Session& session, const Selection& selection, std::size_t limit,
                 const GraphPainter& paint, const Watch& watch);

} // namespace amrlens::exchange
