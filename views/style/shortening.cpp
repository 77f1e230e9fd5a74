#include "views/style/shortening.h"

#include <algorithm>

namespace ks {

QString elided(const QString &text, const QFontMetrics &metrics, Qt::TextElideMode mode, int width)
{
    QString shown = metrics.elidedText(text, mode, width);
    const qsizetype gap = shown == text ? -1 : shown.indexOf(u'…');
    if (gap < 0)
        return shown;
    const auto isCut = [&](qsizetype at) {
        const auto inNumber = [&](qsizetype i) { return text[i].isDigit() || text[i] == '.'; };
        return at > 0 && at < text.size() && inNumber(at - 1) && inNumber(at);
    };
    qsizetype head = gap;
    qsizetype tail = text.size() - (shown.size() - gap - 1);
    while (isCut(head))
        --head;
    while (isCut(tail))
        ++tail;
    return text.left(head) + u'…' + text.mid(tail);
}

QString elidedApart(const QModelIndex &index, const QFontMetrics &metrics, int width)
{
    QString text = index.data().toString();
    if (metrics.horizontalAdvance(text) <= width)
        return text;
    constexpr int near = 7;
    QStringList others;
    for (int step = -near; step <= near; ++step)
        others << index.siblingAtRow(index.row() + step).data().toString();
    others.removeAll(text);
    others.removeAll(QString());
    // What follows the last dot, such as a submission's number, often says all that is needed.
    if (const QString end = text.section(" · ", -1);
        metrics.horizontalAdvance(end) <= width &&
        std::ranges::any_of(end, [](QChar c) { return c.isDigit(); }) &&
        others.filter(end).isEmpty())
        return metrics.horizontalAdvance("… " + end) <= width ? "… " + end : end;
    const auto lookAlikes = [&](Qt::TextElideMode mode) {
        const QString shown = elided(text, metrics, mode, width);
        const QString head = shown.section(u'…', 0, 0), tail = shown.section(u'…', -1);
        return std::ranges::count_if(others, [&](const QString &other) {
            return other.startsWith(head) && other.endsWith(tail);
        });
    };
    const Qt::TextElideMode mode =
        std::ranges::min({Qt::ElideMiddle, Qt::ElideLeft, Qt::ElideRight}, {}, lookAlikes);
    if (lookAlikes(mode) == 0)
        return elided(text, metrics, mode, width);
    // The names differ only in the middle, so start at the word in which the closest differs.
    qsizetype start = 0;
    for (const QString &other : std::as_const(others))
        start = std::max<qsizetype>(start, std::ranges::mismatch(text, other).in1 - text.begin());
    while (start > 0 && text[start - 1].isLetterOrNumber())
        --start;
    return (start > 0 ? "…" : "") + elided(text.mid(start), metrics, Qt::ElideRight,
                                           width - metrics.horizontalAdvance(u'…'));
}

} // namespace ks
