#pragma once

#include <QString>

#include <array>

namespace amrlens::app {

struct Language {
    const char* code;
    const char* name; ///< in itself
};

inline constexpr std::array shippedLanguages{Language{"en", "English"}, Language{"de", "Deutsch"},
                                             Language{"zh_CN", "简体中文"}};

/// For amrlens and for Qt's own dialogs; with an empty code, the desktop's. Call it before any window is made.
void useLanguage(const QString& code);

} // namespace amrlens::app
