#include "models/catalog/query/spelling.h"

#include <algorithm>
#include <vector>

namespace ks {
namespace {

/// Counts the edits that turn one word into the other. Swapping two neighbours is one edit.
qsizetype editDistance(const QString &from, const QString &to)
{
    std::vector<std::vector<qsizetype>> cost(from.size() + 1,
                                             std::vector<qsizetype>(to.size() + 1));
    for (qsizetype i = 0; i <= from.size(); ++i) {
        for (qsizetype j = 0; j <= to.size(); ++j) {
            qsizetype &least = cost[i][j] = i + j;
            if (i > 0 && j > 0)
                least = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                  cost[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                least = std::min(least, cost[i - 2][j - 2] + 1);
        }
    }
    return cost.back().back();
}

} // namespace

QString nearestWord(const QString &typed, const QStringList &words)
{
    const QString lower = typed.toLower();
    const auto distance = [&](const QString &word) {
        const QString own = word.toLower();
        // A one-letter axis is a prefix of too many words to be suggested for all of them.
        const bool starts = own.startsWith(lower) || (own.size() > 1 && lower.startsWith(own));
        return starts ? 1 : editDistance(lower.left(40), own.left(40));
    };
    const QString nearest = words.isEmpty() ? QString() : std::ranges::min(words, {}, distance);
    return distance(nearest) <= (nearest.size() > 4 ? 2 : 1) ? nearest : QString();
}

} // namespace ks
