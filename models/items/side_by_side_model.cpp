#include "models/items/side_by_side_model.h"

#include "models/base/format.h"

namespace ks {
namespace {

Tone toneOf(Verdict verdict)
{
    if (verdict == Verdict::Faster)
        return Tone::Good;
    return verdict == Verdict::Slower ? Tone::Bad : Tone::Normal;
}

} // namespace

void SideBySideModel::setContent(const SideBySide &content, bool onlyDifferences)
{
    beginResetModel();
    m_cells.clear();
    std::vector<Heading> headings = {{tr("Field"), {}, 3}};
    for (std::size_t index = 0; index < content.runs.size(); ++index)
        headings.push_back({SideBySide::letterOf(index), {}, 2});
    setHeadings(std::move(headings));
    if (!content.runs.empty())
        addOutcome(content);
    for (const SideBySide::Line &line : content.lines) {
        if (onlyDifferences && !line.differs() && content.runs.size() > 1)
            continue;
        // The sign marks a difference for those who cannot see the colour.
        std::vector<Cell> &row = m_cells.emplace_back();
        row.push_back({(line.differs() ? "≠ " : "") + line.label, Tone::Quiet});
        for (const QString &value : line.values)
            row.push_back({value, value == line.values.first() ? Tone::Normal : Tone::Warning});
    }
    endResetModel();
}

SideBySideModel::Cell SideBySideModel::intervalOf(const Comparison &comparison)
{
    if (!comparison.ratio)
        return {};
    const std::optional<Interval> &interval = comparison.ratio->interval;
    return interval ? Cell{describe(*interval)}
                    : Cell{tr("no spread given"), Tone::Quiet, comparison.reason};
}

void SideBySideModel::addOutcome(const SideBySide &content)
{
    for (const QString &label : {tr("Implementation"), tr("Operation"), tr("GPU"), tr("Time"),
                                 tr("Ratio"), tr("95% interval"), tr("Verdict")})
        m_cells.push_back({{label, Tone::Quiet}});
    for (std::size_t index = 0; index < content.runs.size(); ++index) {
        const Run &run = content.runs[index];
        const Comparison &comparison = content.comparisons[index];
        const std::optional<Ratio> &ratio = comparison.ratio;
        const QString measurement = formatMeasurement(run.measurement());
        const std::array<Cell, 7> cells = {
            Cell{run.markedName()},
            Cell{run.operationName()},
            Cell{run.briefGpu()},
            Cell{measurement.section(" · ", 0, 0), Tone::Normal, measurement},
            Cell{ratio ? formatRatio(ratio->value) : QString()},
            intervalOf(comparison),
            index == 0 ? Cell{tr("Baseline"), Tone::Quiet}
                       : Cell{describe(comparison.verdict), toneOf(comparison.verdict),
                              comparison.reason}};
        for (std::size_t row = 0; row < cells.size(); ++row)
            m_cells[row].push_back(cells[row]);
    }
}

QVariant SideBySideModel::cell(const QModelIndex &index, int role) const
{
    const Cell &own = m_cells[index.row()][index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return own.text.isEmpty() ? QString::fromUtf16(unknownMark) : own.text.simplified();
    case Qt::ToolTipRole:
        return plainToolTip(own.explanation.isEmpty() ? own.text : own.explanation);
    case ElideMiddleRole: return index.row() < 2 && index.column() > 0;
    case ToneRole: return static_cast<int>(own.tone);
    default: return {};
    }
}

} // namespace ks
