#pragma once

#include "widgets/style/theme.h"

#include <QPainter>

namespace amrlens::widgets {

using diagnosis::FlagCounts;

/// A type's shape in its colour, the same everywhere: ▼ with a minus for under-translation, ▲ with a plus for
/// over-translation, ◆ with a cross for semantic confusion.
void drawFlagMark(QPainter& painter, QPointF centre, double radius, diagnosis::FlagType type, const Colours& colours);
QIcon flagIcon(diagnosis::FlagType type, const Colours& colours);

QPen underlineOf(diagnosis::FlagType type, const Colours& colours);
/// A dot in a system's colour; hollow for a node that it did not express.
void drawSystemChip(QPainter& painter, QPointF centre, double radius, int place, bool isFilled, const Colours& colours);
QIcon systemIcon(int place, const Colours& colours);

/// Draws a mark and count for each type that has flags, ending at the right of `area`. Returns the width used.
int drawFlagCounts(QPainter& painter, const QRect& area, const FlagCounts& counts, const Colours& colours);
FlagCounts countFlags(const diagnosis::Diagnosis& diagnosis, float threshold);

QString titleOf(diagnosis::FlagType type);
/// The reason in the user's language.
QString reasonOf(const diagnosis::Finding& finding);
QString textOf(const diagnosis::Clue& clue);
/// Qt guesses whether a tool tip is markup; this makes sure that users' text shows as it is.
QString plainToolTip(const QString& text);

} // namespace amrlens::widgets
