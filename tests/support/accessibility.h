#pragma once

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QWidget>

namespace amrlens::test {

/// The controls that a screen reader has no name for, each with the classes that it is in.
inline QStringList inaccessibleIn(const QWidget& window) {
    QStringList found;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool isControl = (widget->focusPolicy() & Qt::TabFocus) != 0 || qobject_cast<QAbstractButton*>(widget);
        QStringList place;
        bool isPart = widget->focusProxy() || widget->objectName().startsWith(u"qt_") ||
                      widget->objectName().startsWith(u"Scroll");
        for (const QObject* part = widget; part != &window; part = part->parent()) {
            place << QString::fromLatin1(part->metaObject()->className()).section(u':', -1) + u' ' + part->objectName();
            isPart = isPart || (part != widget && (part->inherits("QComboBox") || part->inherits("QLineEdit") ||
                                                   part->inherits("QAbstractItemView") || part->inherits("QMenuBar")));
        }
        if (!isControl || isPart || widget->inherits("QTabBar"))
            continue;
        const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(widget);
        // A combo box gives its current text as its name, and is named by its label.
        const bool isNamed = qobject_cast<QComboBox*>(widget) ? !widget->accessibleName().isEmpty() ||
                                                                    !spoken->relations(QAccessible::Label).isEmpty()
                                                              : !spoken->text(QAccessible::Name).isEmpty();
        if (!isNamed)
            found << place.mid(0, 3).join(u" in ");
    }
    return found;
}

} // namespace amrlens::test
