#pragma once

#include "models/items/run_table_model.h"

#include <unordered_map>

namespace ks {

/// The runs of one comparison group, by rank.
struct Ranking {
    Rows rows;
    /// Where it is folded, this counts each shown run's further entries of the same author.
    std::unordered_map<Row, std::int64_t> further;

    /// Keeps the members that are among `allowed`. Folding keeps only each author's best.
    static Ranking of(const Run &run, const Rows &allowed, bool isFolded);
};

class RankingModel : public RunTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Rank, Author, Entry, Time, Behind, Limit, Timed, Notes };

    explicit RankingModel(QObject *parent = nullptr);

    void setRanking(CatalogPtr catalog, Ranking ranking);

private:
    QVariant cell(const QModelIndex &index, int role) const override;
    static Cell notesOn(const Run &run);

    std::unordered_map<Row, std::int64_t> m_further;
    double m_fullBar = 1; ///< A run this many times the best fills its bar.
};

} // namespace ks
