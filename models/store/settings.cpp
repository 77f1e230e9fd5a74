#include "models/store/settings.h"

#include "models/analysis/verdicts/verdict.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

namespace ks {
namespace {

QString systemLanguage()
{
    for (const QString &wanted : QLocale::system().uiLanguages()) {
        const QLocale locale(wanted);
        for (const Language &language : languages) {
            const QLocale own{QString(language.code)};
            if (own.language() == locale.language() && own.script() == locale.script())
                return language.code;
        }
    }
    return "en";
}

} // namespace

Settings::Settings()
    : QSettings(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                    "/kernelscope/settings.ini",
                IniFormat)
{
}

double Settings::margin() const
{
    bool valid = false;
    const double percent = value("marginPercent").toDouble(&valid);
    return valid && percent >= 0 && percent < 100 ? percent / 100 : defaultMargin;
}

void Settings::addRecentPaths(const QStringList &paths)
{
    QStringList recent = recentPaths();
    for (const QString &path : paths) {
        if (!path.startsWith(':') && QFileInfo::exists(path))
            recent.prepend(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    }
    recent.removeDuplicates();
    setValue("recent", recent.mid(0, mostRecent));
}

void useLanguage(const QString &code)
{
    static QTranslator ours;
    static QTranslator qts;
    const QString chosen = code.isEmpty() ? systemLanguage() : code;
    QCoreApplication::removeTranslator(&ours);
    QCoreApplication::removeTranslator(&qts);
    if (ours.load("kernelscope_" + chosen, ":/i18n"))
        QCoreApplication::installTranslator(&ours);
    if (qts.load("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&qts);
}

} // namespace ks
