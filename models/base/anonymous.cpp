#include "models/base/anonymous.h"

#include "models/base/user_files.h"

#include <QDir>
#include <QMessageAuthenticationCode>
#include <QRegularExpression>
#include <QSysInfo>
#include <QTemporaryFile>
#include <QUuid>
#include <pwd.h>
#include <unistd.h>

namespace ks {

QString withoutHomes(QString text)
{
    // A Windows name may have spaces. `GET/Users/list` is no path, but `load/home/ann/a.bin` has
    // one.
    static const QRegularExpression anyHome(
        R"re((?i:(?:\b[a-z]:)?\\+Users\\+|\b[a-z]:/Users/))re"
        R"re((?:[^\\/":\n]+(?=[\\/])|[^\\/":\n]+$|[^\\/\s"]+))re"
        R"re(|(?<![\w.])/Users/[^/"=\n]+(?=/))re"
        R"re(|(?<![\w.:/])(?:/[\w.-]+)*?/(?:home\d*|Users)/[^/\s"']+)re"
        R"re(|(?<=[:/])/(?:home\d*|Users)/[^/\s"']+|/(?:home\d*|Users)/[^/\s"']+(?=/\S*\.\w))re");
    if (!text.contains('/') && !text.contains('\\'))
        return text;
    if (const QString home = QDir::homePath(); home.size() > 1 && text.contains(home)) {
        text.replace(
            QRegularExpression(R"((?<![\w.]))" + QRegularExpression::escape(home) + R"((?![\w-]))"),
            "~");
    }
    return text.replace(anyHome, "~");
}

QString withoutFolders(const QString &text)
{
    // A path may have spaces, so it ends only at a quote, a comma or the next `name=`.
    static const QRegularExpression path(
        R"re((?:~\w*[\\/]|(?<![\w.)>\]:/])/|(?<=:)/(?!/)|(?<=\w/)/|\b[A-Za-z]:[\\/]|\\\\))re"
        R"re((?=[\w.\\])(?:(?! \w+=)[^",\n])*)re");
    static const QRegularExpression fileName(R"re([\\/]([^\\/]+\.\w{1,12})$)re");
    if (!text.contains('/') && !text.contains('\\'))
        return text;
    QString rest = withoutHomes(text);
    QString result;
    for (QRegularExpressionMatch match; (match = path.match(rest)).hasMatch();
         rest = rest.mid(match.capturedEnd())) {
        const QString file = fileName.match(match.captured()).captured(1);
        const std::string folders = match.captured().chopped(file.size()).toStdString();
        result += rest.left(match.capturedStart()) + "…" +
                  QString::fromStdString(pseudonymFor(folders)).left(8) +
                  (file.isEmpty() ? file : '/' + file);
    }
    return result + rest;
}

QString withoutPseudonyms(QString text)
{
    static const QRegularExpression pseudonym("…[0-9a-f]{8}");
    return text.contains(u'…') ? text.replace(pseudonym, "…") : text;
}

QString hiddenFileName(const QString &name)
{
    static const QRegularExpression ending(
        R"((\.(jsonl?|csv|tsv|ya?ml|txt|log|html?|md|gz|zst))+\z)");
    // A table names the same file in row after row.
    thread_local std::pair<QString, QString> last;
    if (name != last.first)
        last = {name, "…" + QString::fromStdString(pseudonymFor(name.toStdString())).left(8) +
                          ending.match(name).captured()};
    return last.second;
}

QString withoutPaths(const QString &text)
{
    static const QRegularExpression path(
        R"re((?:~[\\/]|(?<![\w):/])/(?=[^/])|\b[A-Za-z]:[\\/]|\\\\\w)[^\s"']+)re");
    return withoutHomes(text).replace(path, "…");
}

QString withoutIdentity(QString text)
{
    static const QStringList ordinary =
        QString(
            "root user admin guest test dev build runner worker node master main default host "
            "ubuntu debian linux docker localhost gpu cuda triton torch kernel bench max min sum "
            "mean norm log exp sin tan scan sort add conv gemm mish tri ada hopper ampere")
            .split(' ');
    text = withoutHomes(text);
    const auto replaceWord = [&](const QString &word, const char *with) {
        if (word.size() > 1 && !ordinary.contains(word, Qt::CaseInsensitive))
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

QString secretFile()
{
    return dataFolder("secret");
}

QString secretState()
{
    return QFileInfo::exists(secretFile()) ? QString::fromStdString(pseudonymFor({})) : QString();
}

std::string pseudonymFor(std::string_view name)
{
    // If the key cannot be saved, pseudonyms last only as long as the program runs.
    static const QByteArray fresh = QUuid::createUuid().toByteArray(QUuid::Id128);
    QFile file(secretFile());
    if (!file.exists() && QDir().mkpath(QFileInfo(file).path())) {
        // Renaming replaces nothing, so two programs that start together agree.
        QTemporaryFile draft(file.fileName());
        if (draft.open() && draft.write(fresh) == fresh.size() && draft.flush() &&
            draft.rename(file.fileName()))
            draft.setAutoRemove(false);
    }
    const QByteArray kept = file.open(QIODevice::ReadOnly) ? file.read(1024) : QByteArray();
    return QMessageAuthenticationCode::hash(QByteArrayView(name).toByteArray(),
                                            kept.isEmpty() ? fresh : kept,
                                            QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

} // namespace ks
