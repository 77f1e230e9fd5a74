#include "models/rerun/plan/neighbours.h"

#include <QDir>
#include <QRegularExpression>

namespace ks {
namespace {

constexpr auto eachLine = QRegularExpression::MultilineOption;
/// This pattern matches a Python string that lies within one line.
constexpr const char *pythonString = R"re("(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')re";

QStringList includesIn(QString code)
{
    static const QRegularExpression comment(
        R"re(/\*[\s\S]*?\*/|//.*|("(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]|\\.)'))re");
    static const QRegularExpression switchedOff(
        R"(^[ \t]*#[ \t]*if[ \t]+0\s*$[\s\S]*?(?=^[ \t]*#[ \t]*(?:if|else|elif|endif)))", eachLine);
    static const QRegularExpression include(R"re(^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)")re",
                                            eachLine);
    code.replace(comment, "\\1").remove(switchedOff);
    QStringList names;
    for (const QRegularExpressionMatch &match : include.globalMatch(code))
        names << match.captured(1);
    return names;
}

/// Adds the files that importing a module such as `a.b` could run.
void addModule(QStringList &paths, QString folder, const QString &module)
{
    for (const QString &part : module.split('.', Qt::SkipEmptyParts)) {
        folder += '/' + part;
        paths << folder + ".py" << folder + "/__init__.py";
    }
}

/// `folder` holds the importing file. All paths are relative to the first file's folder.
QStringList importsIn(const QString &python, const QString &folder)
{
    static const QRegularExpression statement(
        R"((?:^|[;:])[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import\b[ \t]*(\([^)]*\)|[^;\n]+))",
        eachLine | QRegularExpression::UseUnicodePropertiesOption);
    // An extension is built from files that the code names.
    static const QRegularExpression cudaFile(R"(["']([\w./-]+\.(?:cu|cuh|cpp|cc|h|hpp))["'])");
    static const QRegularExpression continuation(R"(\\\r?\n)"), brackets("[()]"),
        string(pythonString);
    const QString code = statementsOf(python).replace(continuation, " ");
    QStringList paths;
    for (const QRegularExpressionMatch &match :
         statement.globalMatch(QString(code).remove(string))) {
        const qsizetype dots = match.captured(1).size();
        const QString from = dots == 0 ? "." : folder + QString("/..").repeated(dots - 1);
        for (const QString &item : match.captured(3).remove(brackets).split(','))
            addModule(paths, from, match.captured(2) + '.' + item.simplified().section(' ', 0, 0));
    }
    for (const QRegularExpressionMatch &match : cudaFile.globalMatch(code))
        paths << folder + '/' + match.captured(1);
    return paths;
}

class NeighbourFinder {
public:
    explicit NeighbourFinder(const QString &path) : m_path(path), m_folder(QFileInfo(path).dir())
    {
        m_names << QFileInfo(path).fileName();
        for (qsizetype i = 0; i < m_names.size() && !failure; ++i)
            failure = read(QString(m_names[i]), i == 0);
    }

    QStringList paths() const
    {
        QStringList all;
        for (const QString &name : m_names)
            all << m_folder.absoluteFilePath(name);
        return all;
    }

    SourceTree tree;
    std::optional<Fact> failure;

private:
    std::optional<Fact> read(const QString &name, bool isFirst)
    {
        QFile file(isFirst ? m_path : m_folder.filePath(name));
        // A pipe or a device could keep the reader waiting for ever.
        if (file.exists() && !QFileInfo(file).isFile())
            return Fact(Fact::NotSource, file.fileName());
        if (!file.open(QIODevice::ReadOnly))
            return Fact(Fact::Unreadable, file.fileName(), file.errorString());
        const QByteArray text = file.read(mostSourceBytes + 1);
        m_bytes += text.size();
        if (m_bytes > mostSourceBytes || std::cmp_greater(m_names.size(), mostSourceFiles))
            return Fact(Fact::TooMuchSource, m_path, mostSourceFiles, mostSourceBytes >> 20U);
        if (!text.isValidUtf8() || text.contains('\0'))
            return Fact(Fact::NotSource, file.fileName());
        (isFirst ? tree.source : tree.neighbours[name.toStdString()]) = text.toStdString();

        const QString folder = QFileInfo(name).path();
        const bool isPython = name.endsWith(".py", Qt::CaseInsensitive);
        for (const QString &named : isPython ? importsIn(text, folder) : includesIn(text)) {
            const QString other = QDir::cleanPath(isPython ? named : QDir(folder).filePath(named));
            if (QDir::isAbsolutePath(other) || m_names.contains(other) ||
                !QFileInfo(m_folder, other).isFile())
                continue;
            if (other.startsWith("../"))
                return Fact(Fact::OutsideFolder, file.fileName(), other);
            m_names << other;
        }
        return {};
    }

    QString m_path;
    QDir m_folder;
    QStringList m_names;
    std::size_t m_bytes = 0;
};

} // namespace

Expected<SourceTree> readWithNeighbours(const QString &path)
{
    NeighbourFinder finder(path);
    if (finder.failure)
        return *finder.failure;
    return std::move(finder.tree);
}

QStringList pathsWithNeighbours(const QString &path)
{
    return NeighbourFinder(path).paths();
}

QString statementsOf(QString python)
{
    static const QRegularExpression piece(
        QString(R"(("{3}|'{3})[\s\S]*?\1|#.*|(%1))").arg(pythonString));
    return python.replace(piece, "\\2");
}

} // namespace ks
