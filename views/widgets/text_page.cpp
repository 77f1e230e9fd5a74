#include "views/widgets/text_page.h"

#include "views/style/theme.h"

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

QString styled(const QString &text, Page::Style style, Tone tone)
{
    constexpr std::array fonts = {"", "font-weight:600", "font-size:large; font-weight:600",
                                  "font-size:x-large; font-weight:600"};
    return "<span style='color:" + colours().of(tone).name() + "; " +
           fonts[static_cast<std::size_t>(style)] + "'>" + escaped(text) + "</span>";
}

bool opensInBrowser(const QUrl &url)
{
    // A user name before the host is a trick that makes an address look like another.
    return url.isValid() && url.scheme() == "https" && !url.host().isEmpty() &&
           url.userInfo().isEmpty();
}

QString valueOrLink(const QString &text)
{
    const QUrl url(text, QUrl::StrictMode);
    if (!opensInBrowser(url))
        return styled(text, Page::Style::Body, Tone::Normal);
    return "<a style=\"color:" + colours().accent.name() + "\" href=\"" +
           url.toString(QUrl::FullyEncoded).toHtmlEscaped() + "\">" + escaped(text) + "</a>";
}

} // namespace

Page &Page::line(const QString &text, Style style, Tone tone)
{
    if (!text.isEmpty())
        m_html += "<p style='margin:0 0 6px 0'>" + styled(text, style, tone) + "</p>";
    return *this;
}

Page &Page::figures(const std::vector<Section::Entry> &entries)
{
    m_html += "<table width='100%' cellspacing='0' style='margin-top:4px; margin-bottom:8px'><tr>";
    for (const Section::Entry &entry : entries) {
        m_html += "<td>" + styled(entry.label, Style::Body, Tone::Quiet) + "<br>" +
                  styled(entry.text, Style::Title, Tone::Normal) + "</td>";
    }
    m_html += "</tr></table>";
    return *this;
}

Page &Page::entries(const std::vector<Section::Entry> &entries)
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
        m_html += QString("<tr><td width='39%' style='padding-right:8px; white-space:") +
                  (oneWord ? "nowrap'>" : "normal'>") +
                  styled(breakable(entry.label), Style::Body, Tone::Quiet) +
                  "</td><td width='61%'>" + valueOrLink(entry.text) + "</td></tr>";
    }
    m_html += "</table>";
    return *this;
}

Page &Page::heading(const QString &title)
{
    m_html += "<p style='margin:12px 0 3px 0; font-weight:600; color:" + colours().accent.name() +
              "'>" + escaped(title) + "</p>";
    return *this;
}

Page &Page::section(const Section &section)
{
    if (section.entries.empty())
        return *this;
    return heading(section.title).bodyOf(section);
}

Page &Page::foldable(const Section &section, bool isOpen)
{
    if (section.entries.empty())
        return *this;
    m_html += "<p style='margin:6px 0 2px 0'><a style='text-decoration:none; color:" +
              colours().accent.name() + "' href='fold:" + section.title.toUtf8().toHex() + "'>" +
              (isOpen ? "▾ " : "▸ ") + escaped(section.title) + "</a></p>";
    return isOpen ? bodyOf(section) : *this;
}

Page &Page::table(const Table &table)
{
    const auto cell = [](const QString &text, Tone tone) {
        return "<td align='right' valign='bottom' style='padding-left:6px'>" +
               styled(text, Style::Body, tone) + "</td>";
    };
    m_html += "<table width='100%' cellspacing='0' cellpadding='1'><tr>";
    for (const Table::Column &column : table.columns)
        m_html += cell(QString(column.name).replace('_', "_\u200b"), Tone::Quiet);
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        m_html +=
            row % 2 == 0 ? "</tr><tr bgcolor='" + colours().window.name() + "'>" : "</tr><tr>";
        for (const FieldValue &value : table.row(row))
            m_html += cell(toText(value), Tone::Normal);
    }
    m_html += "</tr></table>";
    return *this;
}

Page &Page::bodyOf(const Section &section)
{
    if (!section.isCode)
        return entries(section.entries);
    m_html += "<p style='margin:0; white-space:pre-wrap; font-family:monospace; font-size:small'>";
    for (const Section::Entry &entry : section.entries)
        m_html += escaped(entry.text) + "<br>";
    m_html += "</p>";
    return *this;
}

Page &Page::topic(const Topic &topic)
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

PageView::PageView(QWidget *parent) : QTextBrowser(parent)
{
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        if (link.scheme() == "query")
            Q_EMIT queryChosen(QByteArray::fromHex(link.path().toLatin1()));
        else if (link.scheme() == "fold")
            Q_EMIT foldChosen(QByteArray::fromHex(link.path().toLatin1()));
        else if (opensInBrowser(link))
            QDesktopServices::openUrl(link);
    });
}

void PageView::setPage(const Page &page)
{
    // Stepping through runs should keep the same part in view.
    const int position = verticalScrollBar()->value();
    setHtml(page.html());
    verticalScrollBar()->setValue(position);
}

} // namespace ks
