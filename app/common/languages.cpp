#include "app/common/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace warpglass {

QString language_among(const QStringList& wanted) {
    for (const QString& name : wanted) {
        for (const Language& language : languages) {
            if (QLocale(name).language() == QLocale(language.code).language()) return language.code;
        }
    }
    return {};
}

void set_language(const QString& code) {
    QString chosen = language_among(code.isEmpty() ? QLocale::system().uiLanguages() : QStringList{code});
    if (chosen.isEmpty()) chosen = languages.front().code;
    QLocale::setDefault(QLocale(chosen));
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    for (const QString& stem :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QString(":/translations/warpglass_")}) {
        auto* translator = new QTranslator(qApp);
        const bool is_loaded = translator->load(stem + chosen);
        if (is_loaded) QCoreApplication::installTranslator(translator);
    }
}

}  // namespace warpglass
