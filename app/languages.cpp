#include "app/languages.h"

#include "model/hub/resources.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace amrlens::app {

void useLanguage(const QString& code) {
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // The first of the desktop's languages that is there wins, and English always is.
    const QString own = QString::fromStdString((hub::resourcesFolder() / "translations").string());
    for (const QString& name :
         (code.isEmpty() ? QLocale::system() : QLocale(code)).uiLanguages(QLocale::TagSeparator::Underscore)) {
        if (name.startsWith(u"en"))
            return;
        auto translator = std::make_unique<QTranslator>();
        if (!translator->load("amrlens_" + name, own) && !translator->load("amrlens_" + name, ":/i18n"))
            continue;
        auto* standard = new QTranslator(qApp);
        if (standard->load("qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QCoreApplication::installTranslator(standard);
        translator->setParent(qApp);
        QCoreApplication::installTranslator(translator.release());
        return;
    }
}

} // namespace amrlens::app
