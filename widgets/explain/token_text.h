#pragma once

#include <QCoreApplication>

namespace amrlens::widgets {

/// A token as people read it: a dot shows that it goes on with the word before.
inline QString tokenText(const std::string& token, bool isFirst) {
    const QString text = QString::fromStdString(token);
    if (text.isEmpty())
        return QCoreApplication::translate("Token", "(end)");
    return text.front().isLetterOrNumber() && !isFirst ? u'·' + text : text.trimmed();
}

inline QString percentText(float probability) {
    return probability < 0.005F ? QStringLiteral("<1%")
                                : QCoreApplication::translate("Token", "%1%").arg(qRound(100 * probability));
}

} // namespace amrlens::widgets
