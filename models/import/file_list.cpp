#include "models/import/file_list.h"

#include "models/import/fingerprint.h"
#include "models/text.h"

#include <QDir>
#include <QSet>

namespace ks {

std::vector<FoundFile> listFiles(const QStringList &paths, std::vector<Problem> &problems,
                                 const std::function<bool()> &isCancelled)
{
    std::vector<FoundFile> files;
    QHash<QString, std::size_t> known;
    for (const QString &path : paths) {
        QSet<QString> visited;
        // Each with the canonical path of its folder.
        QList<std::pair<QFileInfo, QString>> pending = {{QFileInfo(path), {}}};
        for (bool named = true; !pending.isEmpty() && !isCancelled(); named = false) {
            const auto [entry, folder] = pending.takeLast();
            // A pipe or a missing file has no canonical path. Opening it will tell.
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
            } else if (!entry.isReadable()) {
                problems.push_back(
                    {.file = entry.filePath(), .cause = Text::tr("the folder cannot be read")});
            } else if (!visited.contains(canonical)) {
                visited.insert(canonical);
                for (const QFileInfo &inner :
                     QDir(entry.filePath())
                         .entryInfoList(QDir::Files | QDir::Dirs | QDir::System |
                                            QDir::NoDotAndDotDot,
                                        QDir::Name | QDir::Reversed))
                    pending.emplaceBack(inner, canonical == "/" ? QString() : canonical);
            }
        }
    }
    return files;
}

std::uint64_t hashOfListing(const std::vector<FoundFile> &files,
                            const std::vector<Problem> &problems)
{
    QStringList all;
    for (const FoundFile &file : files)
        all << file.path << file.origins;
    for (const Problem &problem : problems)
        all << problem.file;
    return hashOf(all);
}

} // namespace ks
