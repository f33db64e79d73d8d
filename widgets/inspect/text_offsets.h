#pragma once

#include "model/text/span.h"

#include <QTextCursor>

namespace amrlens::widgets {

/// A cursor that selects `bytes` of the UTF-8 `text`, in a document that holds exactly that text.
inline QTextCursor selectBytes(QTextDocument* document, std::string_view text, text::Span bytes) {
    const auto begin = static_cast<int>(QString::fromUtf8(text.substr(0, bytes.begin)).size());
    QTextCursor cursor(document);
    cursor.setPosition(begin);
    cursor.setPosition(begin + static_cast<int>(QString::fromUtf8(bytes.of(text)).size()), QTextCursor::KeepAnchor);
    return cursor;
}

/// The UTF-8 offset of a position in `text`.
inline int byteOffset(const QString& text, int position) {
    return static_cast<int>(text.left(position).toUtf8().size());
}

} // namespace amrlens::widgets
