#include "models/present/anonymous.h"

#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>
#include <pwd.h>
#include <unistd.h>

namespace ks {

QString withoutIdentity(QString text)
{
    static const QRegularExpression anyHome(R"(/(?:home|Users)/[^/\s]+)");
    if (const QString home = QDir::homePath(); home.size() > 1)
        text.replace(QRegularExpression(QRegularExpression::escape(home) + R"((?![\w-]))"), "~");
    text.replace(anyHome, "~");

    const auto replaceWord = [&](const QString &word, const char *with) {
        if (!word.isEmpty())
            text.replace(QRegularExpression("(?<![[:alnum:]])" + QRegularExpression::escape(word) +
                                            "(?![[:alnum:]])"),
                         with);
    };
    const QString host = QSysInfo::machineHostName();
    replaceWord(host, "host");
    replaceWord(host.section('.', 0, 0), "host");
    replaceWord(qEnvironmentVariable("USER"), "user");
    if (const passwd *account = getpwuid(getuid()))
        replaceWord(QString::fromLocal8Bit(account->pw_name), "user");
    return text;
}

} // namespace ks
