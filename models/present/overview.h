#pragma once

// Tables of what a collection holds, whom to credit for it, and what it leaves out.

#include "models/present/table.h"

namespace ks {

struct Topic {
    QString title;
    Table table;
    /// Each row has the query that finds its runs, and their share of all runs. The query is empty
    /// if the row counts something else.
    std::vector<std::pair<QString, double>> finds;
};

Topic sourcesTopic(const Catalog &catalog, const Rows &rows);
Topic gpusTopic(const Catalog &catalog, const Rows &rows);
Topic familiesTopic(const Catalog &catalog, const Rows &rows);
Topic flagsTopic(const Catalog &catalog, const Rows &rows);
/// What was read, or found, and is not among the ranked runs.
Topic leftOutTopic(const Catalog &catalog);

} // namespace ks
