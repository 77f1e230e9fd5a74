#pragma once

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
    /// How much of the cell a bar behind its text fills, from 0 to 1.
    BarRole,
    /// The Row of the run that an item stands for.
    RunRole,
    // These two are roles of a header; see Heading.
    SampleRole,
    StretchRole
};

enum class Tone : std::uint8_t { Normal, Quiet, Good, Warning, Bad };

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
        case SampleRole: return sample;
        case StretchRole: return stretch;
        default: return {};
        }
    }
};

} // namespace ks
