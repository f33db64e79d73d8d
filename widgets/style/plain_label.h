#pragma once

#include <QLabel>

namespace amrlens::widgets {

/// One that wraps, and shows users' text as it is. `name` is for the style sheet.
inline QLabel* plainLabel(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

} // namespace amrlens::widgets
