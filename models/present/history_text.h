#pragma once

// Histories in words, as tables and as JSON.

#include "models/analysis/history/history.h"
#include "models/present/table.h"

namespace ks {

/// Such as "15.2% slower" or "2.31× faster".
QString describeStep(double ratio);
/// Where another series looks the same, this also names the latest file, as the host's name is
/// hidden.
QString describeMachine(const Catalog &catalog, const History &history);
/// Gives the commit and how many series share it, in brackets after a space, or nothing.
QString describeCause(const LevelChange &change);
/// What has last happened in it, in a few words.
QString describeState(const Catalog &catalog, const History &history);

/// JSON has all of them, with their points. The other formats have a row for each that is worth
/// listing.
void writeHistories(QTextStream &out, const Catalog &catalog, const std::vector<History> &histories,
                    OutputFormat format);
/// How many have changed, and what could not be ordered.
QStringList summariseHistories(const Catalog &catalog, const std::vector<History> &histories);

} // namespace ks
