#include "models/analysis/ranking_bars.h"

#include "models/text.h"

#include <algorithm>

namespace ks {

RankingBars RankingBars::of(const Run &run, int most)
{
    const std::span<const Row> best =
        run.groupMembers().first(std::min<std::size_t>(run.group().ranked, most));
    Rows rows(best.begin(), best.end());
    if (run.rank() != 0 && std::ranges::count(rows, run.row()) == 0)
        rows.back() = run.row();

    RankingBars result{run.metric(), {}};
    for (const Row row : rows) {
        const Run member(run.catalog(), row);
        const QString name = member.briefImplementationName().simplified();
        result.bars.push_back(
            {row,
             QString::number(member.rank()) + ". " + (name.isEmpty() ? Text::tr("unknown") : name),
             member.value().value_or(0), row == run.row()});
    }
    return result;
}

} // namespace ks
