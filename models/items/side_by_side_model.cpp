#include "models/items/side_by_side_model.h"

#include "models/present/format.h"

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
    m_titles = {tr("Field")};
    for (std::size_t index = 0; index < content.runs.size(); ++index)
        m_titles << SideBySide::letterOf(index) + "  " +
                        content.runs[index].briefImplementationName().simplified();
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

void SideBySideModel::addOutcome(const SideBySide &content)
{
    for (const QString &label :
         {tr("Operation"), tr("GPU"), tr("Time"), tr("Ratio (95% interval)"), tr("Verdict")})
        m_cells.push_back({{label, Tone::Quiet}});
    for (std::size_t index = 0; index < content.runs.size(); ++index) {
        const Run &run = content.runs[index];
        const Comparison &comparison = content.comparisons[index];
        QString ratio;
        if (const std::optional<Ratio> &known = comparison.ratio) {
            ratio = tr("%1 (%2 to %3)")
                        .arg(formatRatio(known->value), formatSignificant(known->interval.low),
                             formatSignificant(known->interval.high));
        }
        const std::array<Cell, 5> cells = {
            Cell{run.operationName()}, Cell{run.gpu()},
            Cell{formatMeasurement(run.measurement()).section(" · ", 0, 1)}, Cell{ratio},
            index == 0 ? Cell{tr("Baseline"), Tone::Quiet}
                       : Cell{describe(comparison.verdict), toneOf(comparison.verdict),
                              comparison.reason}};
        for (std::size_t row = 0; row < cells.size(); ++row)
            m_cells[row].push_back(cells[row]);
    }
}

int SideBySideModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_cells.size());
}

int SideBySideModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_titles.size());
}

QVariant SideBySideModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Cell &cell = m_cells[index.row()][index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return cell.text.isEmpty() ? QString::fromUtf16(unknownMark) : cell.text.simplified();
    case Qt::ToolTipRole:
        return plainToolTip(cell.explanation.isEmpty() ? cell.text : cell.explanation);
    case ToneRole: return static_cast<int>(cell.tone);
    default: return {};
    }
}

QVariant SideBySideModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole)
        return plainToolTip(m_titles.value(section));
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_titles.value(section)
                                                                    : QVariant();
}

} // namespace ks
