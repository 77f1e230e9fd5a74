#include "models/items/diagnostic_model.h"

#include <QDir>

namespace ks {

DiagnosticModel::DiagnosticModel(QObject *parent)
    : ColumnModel({{tr("Kind"), tr("Warning")},
                   {tr("File"), {}, 1},
                   {tr("Place"), tr("line %1").arg(100000)},
                   {tr("Cause"), {}, 3}},
                  parent)
{
}

void DiagnosticModel::setCatalog(CatalogPtr catalog)
{
    beginResetModel();
    m_catalog = std::move(catalog);
    endResetModel();
}

QVariant DiagnosticModel::cell(const QModelIndex &index, int role) const
{
    const Diagnostic &diagnostic = m_catalog->diagnostics[index.row()];
    const auto severity = static_cast<std::size_t>(diagnostic.severity);
    if (role == Qt::ToolTipRole)
        return plainToolTip(diagnostic.toString());
    if (role == ToneRole && index.column() == Kind)
        return static_cast<int>(std::array{Tone::Quiet, Tone::Warning, Tone::Bad}[severity]);
    if (role != Qt::DisplayRole)
        return {};
    switch (index.column()) {
    case Kind: return std::array{tr("Note"), tr("Warning"), tr("Error")}[severity];
    case File:
        return QFileInfo(diagnostic.file).dir().dirName() + '/' +
               QFileInfo(diagnostic.file).fileName();
    case Place: return diagnostic.line > 0 ? tr("line %1").arg(diagnostic.line) : QString();
    default:
        return (diagnostic.field.isEmpty() ? diagnostic.cause
                                           : diagnostic.field + ": " + diagnostic.cause)
            .simplified();
    }
}

} // namespace ks
