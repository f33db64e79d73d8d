#pragma once

#include <QString>

namespace amrlens::widgets {

/// "[*]" in a title is Qt's place for the mark of unsaved changes, unless it is doubled.
inline QString plainTitle(QString text) {
    return text.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
}

} // namespace amrlens::widgets
