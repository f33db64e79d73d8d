#pragma once

#include "widgets/document/document.h"

class QMenu;

namespace amrlens::widgets {

/// Adds what can be done to a node of the current entry: the what-if edits, and folding.
void fillGraphMenu(QMenu& menu, Document& document, int node);

} // namespace amrlens::widgets
