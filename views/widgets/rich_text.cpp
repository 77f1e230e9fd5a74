#include "views/widgets/rich_text.h"

#include "views/style/labels.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QScrollBar>

namespace ks {
namespace {

QString escaped(const QString &text)
{
    constexpr qsizetype longest = 2000;
    const QString shown = text.size() > longest ? text.left(longest) + QChar(u'…') : text;
    return shown.toHtmlEscaped().replace('\n', "<br>");
}

/// Lets a long name wrap at its underscores rather than anywhere.
QString breakable(QString name)
{
    return name.size() > 14 ? name.replace('_', "_\u200b") : name;
}

QString styled(const QString &text, RichText::Style style, Tone tone)
{
    constexpr std::array fonts = {"", "font-weight:600", "font-size:large; font-weight:600",
                                  "font-size:x-large; font-weight:600"};
    return "<span style='color:" + colours().of(tone).name() + "; " +
           fonts[static_cast<std::size_t>(style)] + "'>" + escaped(text) + "</span>";
}

QString valueOrLink(const QString &text)
{
    const QUrl url(text, QUrl::StrictMode);
    if (!opensInBrowser(url))
        return styled(text, RichText::Style::Body, Tone::Normal);
    return "<a style=\"color:" + colours().accent.name() + "\" href=\"" +
           url.toString(QUrl::FullyEncoded).toHtmlEscaped() + "\">" + escaped(text) + "</a>";
}

} // namespace

RichText &RichText::line(const QString &text, Style style, Tone tone)
{
    if (!text.isEmpty())
        m_html += "<p style='margin:0 0 6px 0'>" + styled(text, style, tone) + "</p>";
    return *this;
}

RichText &RichText::figures(const std::vector<Section::Entry> &entries)
{
    m_html += "<table width='100%' cellspacing='0' style='margin-top:4px; margin-bottom:8px'><tr>";
    for (const Section::Entry &entry : entries) {
        m_html += "<td>" + styled(entry.label, Style::Body, Tone::Quiet) + "<br>" +
                  styled(entry.text, Style::Title, Tone::Normal) + "</td>";
    }
    m_html += "</tr></table>";
    return *this;
}

RichText &RichText::entries(const std::vector<Section::Entry> &entries)
{
    if (entries.empty())
        return *this;
    m_html += "<table width='100%' cellspacing='0' cellpadding='1'>";
    for (const Section::Entry &entry : entries) {
        if (entry.label.isEmpty()) {
            m_html += "<tr><td colspan='2'>" + styled(entry.text, Style::Body, Tone::Quiet) +
                      "</td></tr>";
            continue;
        }
        // A long value would otherwise squeeze a short word into two lines.
        const bool oneWord = entry.label.size() <= 14 && !entry.label.contains(' ');
        m_html += QString("<tr><td width='112' style='padding-right:8px; white-space:") +
                  (oneWord ? "nowrap'>" : "normal'>") +
                  styled(breakable(entry.label), Style::Body, Tone::Quiet) + "</td><td>" +
                  valueOrLink(entry.text) + "</td></tr>";
    }
    m_html += "</table>";
    return *this;
}

RichText &RichText::heading(const QString &title)
{
    m_html += "<p style='margin:12px 0 3px 0; font-weight:600'>" + escaped(title) + "</p>";
    return *this;
}

RichText &RichText::section(const Section &section)
{
    if (section.entries.empty())
        return *this;
    return heading(section.title).bodyOf(section);
}

RichText &RichText::bodyOf(const Section &section)
{
    if (!section.isCode)
        return entries(section.entries);
    m_html += "<p style='margin:0; white-space:pre-wrap; font-family:monospace; font-size:small'>";
    for (const Section::Entry &entry : section.entries)
        m_html += escaped(entry.text) + "<br>";
    m_html += "</p>";
    return *this;
}

RichText &RichText::topic(const Topic &topic)
{
    const Table &table = topic.table;
    if (table.rowCount == 0)
        return *this;
    const auto cell = [](const QString &attributes, const QString &html) {
        return "<td style='padding:2px 10px 2px 0' " + attributes + '>' + html + "</td>";
    };
    const auto line = [&](const QStringList &cells, const QString &bar) {
        m_html += "<tr>" + cell("width='175'", cells[0]) +
                  cell("width='60' align='right'", cells[1]) + cell("width='110'", bar);
        for (qsizetype i = 2; i < cells.size(); ++i)
            m_html += cell(i + 1 < cells.size() ? "width='130'" : "", cells[i]);
        m_html += "</tr>";
    };
    heading(topic.title);
    m_html += "<table cellspacing='0'>";
    QStringList titles;
    for (const Table::Column &column : table.columns)
        titles << styled(column.name, Style::Body, Tone::Quiet);
    line(titles, {});
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        QStringList cells;
        for (const FieldValue &value : table.row(row))
            cells << escaped(toText(value));
        const auto &[query, share] = topic.finds[row];
        if (!query.isEmpty())
            cells[0] = "<a style='text-decoration:none' href='query:" + query.toUtf8().toHex() +
                       "'>" + cells[0] + "</a>";
        line(cells,
             share > 0
                 ? QString("<table cellspacing='0' cellpadding='0' style='margin-top:3px'><tr><td "
                           "width='%1' bgcolor='%2' style='font-size:7px'></td></tr></table>")
                       .arg(std::max(qRound(100 * share), 2))
                       .arg(colours().medium.name())
                 : QString());
    }
    m_html += "</table>";
    return *this;
}

RichTextView::RichTextView(QWidget *parent) : QTextBrowser(parent)
{
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        if (link.scheme() == "query")
            Q_EMIT queryChosen(QByteArray::fromHex(link.path().toLatin1()));
        else if (opensInBrowser(link))
            QDesktopServices::openUrl(link);
    });
}

void RichTextView::growWithText()
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(0);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) { setFixedHeight(qCeil(size.height()) + 4); });
}

void RichTextView::setRichText(const RichText &page)
{
    // Stepping through runs should keep the same part in view.
    const int position = verticalScrollBar()->value();
    setHtml(page.html());
    verticalScrollBar()->setValue(position);
}

} // namespace ks
