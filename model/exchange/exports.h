#pragma once

#include "model/exchange/selection.h"

namespace amrlens::exchange {

/// docs/exports.md describes the formats. All block.

/// A row for each entry and system.
void writeEntriesCsv(std::ostream& out, const Selection& selection);
/// A row for each system.
void writeScoresCsv(std::ostream& out, const Selection& selection, const analysis::Overview& overview);
void writeScoresLatex(std::ostream& out, const Selection& selection, const analysis::Overview& overview);
void writeScoresMarkdown(std::ostream& out, const Selection& selection, const analysis::Overview& overview);
/// Damonte and Cohen's tables: overall, by re-entrancies and by dependency length.
void writeStructureMarkdown(std::ostream& out, const Selection& selection, const analysis::Overview& overview);
/// A row for each entry and system.
void writeEntriesLatex(std::ostream& out, const Selection& selection);
/// An object for each entry, with all that the session has of it.
void writeJsonLine(std::ostream& out, const Selection& selection, const FullEntry& full);
/// The graph with ~e.N markers into the viewpoint's system's sentence.
void writeAlignedPenman(std::ostream& out, const Selection& selection, const FullEntry& full);

/// Both tests find the system's difference from the baseline significant at this level.
inline constexpr double significanceLevel = 0.05;
bool isSignificant(const analysis::Overview& overview, std::size_t system, analysis::Figure figure);
/// One decimal, or a dash for NaN.
std::string shown(double value);

} // namespace amrlens::exchange
