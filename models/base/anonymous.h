#pragma once

// Keeps the names of people, machines and folders out of what leaves this machine.

#include <QString>

namespace ks {

/// Replaces anybody's home folder with `~`, on Linux, macOS or Windows.
QString withoutHomes(QString text);
/// Replaces the folders of each absolute path in a name or value with a pseudonym, so that
/// different paths stay different: `/data/ann/a.bin` becomes, say, `…1b9dcfca/a.bin`.
QString withoutFolders(const QString &text);
/// Shortens each pseudonym from withoutFolders() to `…`, as pseudonyms differ between users.
QString withoutPseudonyms(QString text);
/// Returns a pseudonym with the file's extension, as tools name their files after hosts.
QString hiddenFileName(const QString &name);
/// Replaces each absolute path in a sentence with `…`. Web addresses stay.
QString withoutPaths(const QString &text);
/// This removes home folders, this user's name and this host's. A name such as `root` or `max`
/// stays, as it is an ordinary word of the trade.
QString withoutIdentity(QString text);

/// Returns the path of the pseudonyms' secret key. The file is made when first needed.
QString secretFile();
/// This text changes whenever the pseudonyms do.
QString secretState();
/// Returns a keyed hash of the name, which is stable for this user. Nobody else can recompute it.
std::string pseudonymFor(std::string_view name);

} // namespace ks
