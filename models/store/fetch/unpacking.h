#pragma once

#include <QString>

namespace ks {

/// Writes the plain files of a tar or zip archive into a folder, and never a link. Refuses an
/// archive with a path that leads outside, or one past the limits in docs/source.md. Gives the
/// cause of a failure, after which the folder may hold some of the files.
QString unpackArchive(const QString &archive, const QString &folder);

/// Returns whether a relative path stays within the folder that it starts from.
bool staysInside(const QString &path);

} // namespace ks
