#pragma once

#include "models/analysis/history/history.h"
#include "models/present/table.h"

namespace ks {

/// Returns text such as "15.2% slower" or "2.31× faster".
QString describeStep(double ratio);
/// Names the series' machine. If another series looks the same, this also names the latest file, as
/// the host's name is hidden.
QString describeMachine(const Catalog &catalog, const History &history);
/// Returns the commit and how many series share it, in brackets after a space, or nothing.
QString describeCause(const LevelChange &change);
/// Says in a few words what last happened in the series.
QString describeState(const Catalog &catalog, const History &history);

/// JSON gets every history, with its points. The other formats get a row for each history that is
/// worth listing.
void writeHistories(QTextStream &out, const Catalog &catalog, const std::vector<History> &histories,
                    OutputFormat format);
/// Says how many series have changed, and which runs could not be ordered.
QStringList summariseHistories(const Catalog &catalog, const std::vector<History> &histories);

} // namespace ks
