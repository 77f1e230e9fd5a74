#pragma once

#include "models/present/figures.h"

#include <QString>
#include <QVariant>

namespace ks {

enum Role : std::uint16_t {
    /// The number behind a cell's text.
    RawValueRole = Qt::UserRole,
    /// A Tone, which a view turns into a colour.
    ToneRole,
    /// This is true for names, which often differ only at their end. Figures are cut at the end
    /// instead, as the tail of a number would read as another number.
    ElideMiddleRole,
    /// How full the bar beside the cell's digits is, from 0 to 1.
    BarRole,
    /// A list of heights from 0 to 1, which are drawn as a small histogram in place of the text.
    HistogramRole,
    /// Quieter text that follows the cell's own, and is never cut.
    SuffixRole,
    /// This is true for a caveat, which is drawn as a chip.
    ChipRole,
    /// This is true for a row that heads others.
    StrongRole,
    /// The Row of the run that an item stands for.
    RunRole,
    /// A header gives its whole Heading under this role.
    HeadingRole
};

/// Returns a tooltip that shows the text as it is. Qt would otherwise take markup for HTML.
inline QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? QString()
                          : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

struct Heading {
    QString title;
    QString sample;  ///< The column wants to be at least as wide as this text.
    int stretch = 0; ///< The column's share of the spare room. It also shrinks if above 0.
    bool numeric = false;
    QString help;
    int barWidth = 0;            ///< The bar or histogram takes this many heights of a line.
    bool hidesIfUniform = false; ///< The column goes if every row has the same text.
    bool isOptional = false;     ///< The column goes if the view is too narrow for it.
    bool hasPaleBar = false;     ///< A longer bar is no better, so it does not get the accent.

    QVariant alignment() const
    {
        return (Qt::AlignVCenter | (numeric ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    }
    QVariant data(int role) const
    {
        switch (role) {
        case Qt::DisplayRole: return title;
        case Qt::ToolTipRole: return plainToolTip(help.isEmpty() ? title : help);
        case Qt::TextAlignmentRole: return alignment();
        case HeadingRole: return QVariant::fromValue(*this);
        default: return {};
        }
    }
};

} // namespace ks
