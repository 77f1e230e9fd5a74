#pragma once

#include "models/catalog/catalog.h"

namespace ks {

/// Returns the first word that names a format of 8 bits or fewer, such as `mxfp4`, if there is one.
QString narrowFormatIn(const QString &text);

/// Fills in each workload's work, where its tensors or its problem set tell.
void findWork(Catalog &catalog, Index from = 0);
/// Gives each environment its GPU's datasheet.
void findDatasheets(Catalog &catalog);
/// Calls findDatasheets(), and then flags the runs that are below their floor.
void markBelowFloor(Catalog &catalog, Row from = 0);

} // namespace ks
