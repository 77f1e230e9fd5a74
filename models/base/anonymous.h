#pragma once

// Keeps the names of people, machines and folders out of what leaves this machine.

#include <QString>

namespace ks {

/// With `~` for anybody's home folder, on Linux, macOS or Windows.
QString withoutHomes(QString text);
/// For a name or a value: with a pseudonym for the folders of each absolute path, so that different
/// paths stay different. `/data/ann/a.bin` gives the likes of `…1b9dcfca/a.bin`.
QString withoutFolders(const QString &text);
/// Replaces each pseudonym that withoutFolders() gave by its mark alone, as it differs from user to
/// user.
QString withoutPseudonyms(QString text);
/// Stands for a file in an export, as tools name their files after hosts. Only the ending stays.
QString hiddenFileName(const QString &name);
/// For sentences: as withoutHomes(), and with `…` for each absolute path. Web addresses stay.
QString withoutPaths(const QString &text);
/// This removes home folders, this user's name and this host's. A name such as `root` or `max`
/// stays, as it is an ordinary word of the trade.
QString withoutIdentity(QString text);

/// A file of random bytes that never leaves this machine. It is made when first needed.
QString secretFile();
/// This text changes whenever the pseudonyms do.
QString secretState();
/// Stands for a name. It is the same each time for this user, and no guess can be tested on it.
std::string pseudonymFor(std::string_view name);

} // namespace ks
