#pragma once

#include "model/exchange/report.h"
#include "model/study/study.h"

namespace amrlens::study {

/// An assignment as one HTML page that needs nothing else. Blocks.
void writePage(std::ostream& out, const Study& assignment, const exchange::GraphPainter& paint,
               const std::stop_token& stop);

} // namespace amrlens::study
