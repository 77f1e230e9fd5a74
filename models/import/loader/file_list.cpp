#include "models/import/loader/file_list.h"

#include "models/base/text.h"
#include "models/import/loader/fingerprint.h"
#include "models/import/text/byte_stream.h"

#include <QFileInfo>
#include <QSet>
#include <filesystem>

namespace ks {
namespace {

Diagnostic misnamed(const QString &path)
{
    return {.file = path,
            .cause = Text::tr("the name is not UTF-8, so it cannot be opened; rename it")};
}

/// Qt takes a path that starts with a colon for one of the program's own resources.
QString spelledOut(const QString &path)
{
    if (path == "-")
        return standardInput;
    return path.startsWith(':') && QFileInfo::exists("./" + path) ? "./" + path : path;
}

/// Lists a folder without QDir, which silently skips a name that is not UTF-8.
QStringList pathsIn(const QString &folder, std::vector<Diagnostic> &diagnostics)
{
    const QString prefix = folder.endsWith('/') ? folder : folder + '/';
    QStringList paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.toStdString(), error), end;
         !error && entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename();
        if (name.starts_with('.'))
            continue;
        if (QByteArrayView(name).isValidUtf8())
            paths << prefix + toQString(name);
        else
            diagnostics.push_back(misnamed(prefix + toQString(name)));
    }
    if (error)
        diagnostics.push_back({.file = folder, .cause = Text::tr("the folder cannot be read")});
    std::ranges::sort(paths, std::greater());
    return paths;
}

} // namespace

std::vector<FoundFile> listFiles(const QStringList &paths, std::vector<Diagnostic> &diagnostics,
                                 const std::function<bool()> &isCancelled)
{
    std::vector<FoundFile> files;
    QHash<QString, std::size_t> known;
    for (const QString &path : paths) {
        if (path.contains(QChar::ReplacementCharacter) && !QFileInfo::exists(path))
            diagnostics.push_back(misnamed(path));
        QSet<QString> visited;
        // Each entry is paired with the canonical path of its folder.
        QList<std::pair<QFileInfo, QString>> pending = {{QFileInfo(spelledOut(path)), {}}};
        for (bool named = true; !pending.isEmpty() && !isCancelled(); named = false) {
            const auto [entry, folder] = pending.takeLast();
            // A pipe or a missing file has no canonical path. Any error shows when it is opened.
            const QString canonical = named || entry.isSymLink() ? entry.canonicalFilePath()
                                                                 : folder + '/' + entry.fileName();
            // A pipe or a device in a folder could block for ever. A broken link is worth a
            // message.
            if (!named && entry.exists() && !entry.isFile() && !entry.isDir())
                continue;
            if (!entry.isDir()) {
                const QString identity = canonical.isEmpty() ? entry.filePath() : canonical;
                if (!known.contains(identity)) {
                    known[identity] = files.size();
                    files.push_back({entry.filePath(), entry.size()});
                }
                files[known[identity]].named |= named;
                files[known[identity]].origins << path;
            } else if (!visited.contains(canonical)) {
                visited.insert(canonical);
                for (const QString &inner : pathsIn(entry.filePath(), diagnostics))
                    pending.emplaceBack(QFileInfo(inner), canonical == "/" ? QString() : canonical);
            }
        }
    }
    return files;
}

std::uint64_t hashOfListing(const std::vector<FoundFile> &files,
                            const std::vector<Diagnostic> &diagnostics)
{
    QStringList all;
    for (const FoundFile &file : files)
        all << file.path << file.origins;
    for (const Diagnostic &diagnostic : diagnostics)
        all << diagnostic.file;
    return hashOf(all);
}

} // namespace ks
