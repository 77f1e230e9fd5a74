#include "models/items/queue_model.h"

#include "models/base/format.h"
#include "models/present/reports/queue_report.h"
#include "models/present/rerun/plan_text.h"

namespace ks {
namespace {

Tone toneOf(std::optional<Ending> ending)
{
    if (!ending || ending == Ending::Skipped)
        return Tone::Quiet;
    if (ending == Ending::Failed)
        return Tone::Bad;
    return ending <= Ending::Faster ? Tone::Good : Tone::Warning;
}

} // namespace

QueueModel::QueueModel(QObject *parent)
    : ColumnModel({{tr("Outcome"), describe(Ending::NotComparable)},
                   {tr("Operation"), {}, 2},
                   {tr("Report"), {}, 2},
                   {tr("On"), "gpu-1 · cuda:0"},
                   {tr("Reported"), "88.8 ms", 0, true},
                   {tr("Measured"), "88.8 ms", 0, true},
                   {tr("Speedup"), formatSpeedup(10), 0, true},
                   {tr("Reason"), QString(24, 'x'), 3}},
                  parent)
{
}

void QueueModel::update(const RerunQueue *queue)
{
    if (queue != m_queue) {
        beginResetModel();
        m_queue = queue;
        m_rows = queue ? static_cast<int>(queue->state().items.size()) : 0;
        endResetModel();
    } else if (m_rows > 0) {
        Q_EMIT dataChanged(index(0, 0), index(m_rows - 1, Reason));
    }
}

QString QueueModel::textAt(std::size_t index, int column) const
{
    const QueueItem &item = m_queue->state().items[index];
    const std::optional<Run> &run = item.task.report();
    const RerunJob *job = m_queue->jobOf(index);
    const auto time = [](std::optional<double> ns) {
        return ns ? formatNanoseconds(*ns) : QString();
    };
    switch (column) {
    case State:
        if (item.ending)
            return describe(*item.ending);
        return job ? tr("Running") : tr("Waiting");
    case Operation: return item.task.name();
    case Implementation: return run ? run->briefGpu() + " · " + run->markedName() : QString();
    case Where: return job ? job->place().label() : item.place;
    case Reported: return time(item.task.reportedNs());
    case Rerun: return time(item.meanNs);
    case Quotient: return item.ratio ? formatSpeedup(*item.ratio) : QString();
    default: return job ? describeActivity(*job) : item.reason;
    }
}

QVariant QueueModel::cell(const QModelIndex &index, int role) const
{
    if (!m_queue)
        return {};
    const auto row = static_cast<std::size_t>(index.row());
    switch (role) {
    case Qt::DisplayRole: return textAt(row, index.column()).simplified();
    case Qt::ToolTipRole: return plainToolTip(textAt(row, index.column()));
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    case ElideMiddleRole: return index.column() == Operation || index.column() == Implementation;
    case ToneRole:
        if (index.column() == State && !m_queue->jobOf(row))
            return static_cast<int>(toneOf(m_queue->state().items[row].ending));
        return static_cast<int>(index.column() == Reason ? Tone::Quiet : Tone::Normal);
    default: return {};
    }
}

} // namespace ks
