#pragma once

#include <QStringList>

namespace ks {

/// The word that was probably meant, ignoring case; empty where none is near.
QString nearestWord(const QString &typed, const QStringList &words);

} // namespace ks
