#pragma once

#include "model/diagnosis/finding.h"

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QPalette>

namespace amrlens::widgets {

/// Sets the application's style and palette. Unknown follows the desktop.
void applyTheme(Qt::ColorScheme scheme);
/// For every widget, open or not.
void applyFont(const QFont& font);
QPalette paletteFor(Qt::ColorScheme scheme);

/// The colours that carry meaning, to go with a light or dark palette.
class Colours {
public:
    explicit Colours(const QPalette& palette);

    /// From 0, no attention, to 1, the most shown. It changes steadily in lightness, so it reads with any colour
    /// vision and in grey, and it shares no hue with the flags.
    QColor heat(double level) const;
    QColor flag(diagnosis::FlagType type) const;
    /// Of the session's compared systems, by their order.
    QColor system(int place) const;
    /// Dark or light, whichever reads on `background`.
    static QColor inkOn(const QColor& background);

    QColor canvas;
    QColor ink;
    QColor muted;
    QColor line;

private:
    bool m_dark;
};

/// One of resources/icons, drawn in `colour`.
QIcon themedIcon(const QString& name, const QColor& colour);

QFont fixedFont();
QFont scaled(QFont font, double factor);
/// Unhinted and sized in scene units, so that text keeps its place in its box at any zoom and in any export.
QFont sceneFont(QFont font, int size, QFont::Weight weight = QFont::Normal);

} // namespace amrlens::widgets
