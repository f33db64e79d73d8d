#include "widgets/style/theme.h"

#include "model/hub/resources.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QPainter>
#include <QStyle>
#include <QStyleHints>
#include <QSvgRenderer>

namespace amrlens::widgets {
namespace {

QByteArray readResource(const std::filesystem::path& name) {
    QFile file(hub::resourcesFolder() / name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

QPalette paletteFor(Qt::ColorScheme scheme) {
    const bool dark = scheme == Qt::ColorScheme::Dark;
    const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    QPalette palette(pick(0xFBFCFD, 0x2C323B), pick(0xF2F4F7, 0x20242B));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x1B222C, 0xE4E8EE));
        palette.setColor(QPalette::Disabled, role, pick(0xA3ABB7, 0x69727F));
    }
    palette.setColor(QPalette::Base, pick(0xFFFFFF, 0x171A1F));
    palette.setColor(QPalette::AlternateBase, pick(0xE6EEF9, 0x243144));
    palette.setColor(QPalette::ToolTipBase, pick(0xFFFFFF, 0x2C323B));
    palette.setColor(QPalette::PlaceholderText, pick(0x66707F, 0x949EAC));
    palette.setColor(QPalette::Mid, pick(0xD8DDE4, 0x363D48));
    palette.setColor(QPalette::Highlight, pick(0x2563C9, 0x3F7BDB));
    palette.setColor(QPalette::Link, pick(0x1F5BB8, 0x82B1FF));
    palette.setColor(QPalette::Accent, palette.color(QPalette::Highlight));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

void applyTheme(Qt::ColorScheme scheme) {
    QStyleHints* hints = QGuiApplication::styleHints();
    hints->setColorScheme(scheme);
    qApp->setStyleSheet({});
    QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::setPalette(paletteFor(scheme == Qt::ColorScheme::Unknown ? hints->colorScheme() : scheme));
    QDir::setSearchPaths(QStringLiteral("icons"),
                         {QString::fromStdString((hub::resourcesFolder() / "icons").string())});
    qApp->setStyleSheet(QString::fromUtf8(readResource("style.qss")));
}

void applyFont(const QFont& font) {
    // A styled widget keeps the font that it was styled with.
    const QString sheet = qApp->styleSheet();
    qApp->setStyleSheet({});
    QApplication::setFont(font);
    qApp->setStyleSheet(sheet);
}

Colours::Colours(const QPalette& palette)
    : canvas(palette.color(QPalette::Active, QPalette::Base)), ink(palette.color(QPalette::Active, QPalette::Text)),
      muted(palette.color(QPalette::Active, QPalette::PlaceholderText)), m_dark(canvas.lightness() < 128) {
    line = QColor(m_dark ? 0x6B7686 : 0x97A1B0);
}

QColor Colours::heat(double level) const {
    static constexpr std::array<QRgb, 5> onLight{0xFFFFFF, 0xD3EEF0, 0x97D3DE, 0x3F93BE, 0x17457F};
    static constexpr std::array<QRgb, 5> onDark{0x171A1F, 0x183F4D, 0x1B6A7D, 0x4DB0BD, 0xC4F1EC};
    const auto& stops = m_dark ? onDark : onLight;
    const double position = std::isnan(level) ? 0 : std::clamp(level, 0.0, 1.0) * 4;
    const int index = std::min(static_cast<int>(position), 3);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops.at(index)), channel(stops.at(index + 1)), position - index));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

QColor Colours::flag(diagnosis::FlagType type) const {
    static constexpr std::array<QRgb, 3> onLight{0xD98200, 0x8A4FD3, 0xD62F4B};
    static constexpr std::array<QRgb, 3> onDark{0xF5AB2E, 0xB68CF5, 0xFF6479};
    return {(m_dark ? onDark : onLight).at(static_cast<std::size_t>(type))};
}

QColor Colours::system(int place) const {
    static constexpr std::array<QRgb, 8> onLight{0x2563C9, 0x12957F, 0x9A6A3A, 0xC85FA8,
                                                 0x7D9A1E, 0x56B0E6, 0x5B6575, 0xC9A70A};
    static constexpr std::array<QRgb, 8> onDark{0x5B96F2, 0x2FBFA5, 0xC79A6B, 0xE58BC9,
                                                0xA5C444, 0x8FD2FA, 0x9AA5B6, 0xE3C53C};
    return {(m_dark ? onDark : onLight).at(place % onLight.size())};
}

QColor Colours::inkOn(const QColor& background) {
    return {qGray(background.rgb()) > 135 ? 0x121820U : 0xF4F7FAU};
}

QIcon themedIcon(const QString& name, const QColor& colour) {
    QSvgRenderer renderer(
        readResource("icons/" + name.toStdString() + ".svg").replace("currentColor", colour.name().toLatin1()));
    QIcon icon;
    for (const int size : {16, 32, 64}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        renderer.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

QFont sceneFont(QFont font, int size, QFont::Weight weight) {
    font.setPixelSize(size);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QFont scaled(QFont font, double factor) {
    font.setPointSizeF(font.pointSizeF() * factor);
    return font;
}

QFont fixedFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

} // namespace amrlens::widgets
