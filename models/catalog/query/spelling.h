#pragma once

#include <QStringList>

namespace ks {

/// Returns the word that was probably meant, ignoring case, or an empty string if none is near.
QString nearestWord(const QString &typed, const QStringList &words);

} // namespace ks
