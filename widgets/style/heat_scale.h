#pragma once

#include "model/session/session.h"
#include "widgets/style/theme.h"

namespace amrlens::widgets {

/// Whose attention the sentence's heat is, and whether of one word or, for amr::none, of all: "Guided coverage · whole
/// sentence".
QString heatCaption(const session::StoredOutput& sentence, int word);

/// The scale with its ends and that caption, on one line.
void drawHeatScale(QPainter& painter, const QRectF& area, const Colours& colours, const session::StoredOutput& sentence,
                   int word);

} // namespace amrlens::widgets
