#include "views/text_page.h"

#include "views/theme.h"

#include <QScrollBar>

namespace ks {
namespace {

QString escaped(const QString &text)
{
    constexpr qsizetype longest = 2000;
    const QString shown = text.size() > longest ? text.left(longest) + QChar(u'…') : text;
    return shown.toHtmlEscaped().replace('\n', "<br>");
}

QString styled(const QString &text, Page::Style style, Tone tone)
{
    constexpr std::array fonts = {"", "font-weight:600", "font-size:large; font-weight:600",
                                  "font-size:x-large; font-weight:600"};
    return "<span style='color:" + colourOf(tone).name() + "; " +
           fonts[static_cast<std::size_t>(style)] + "'>" + escaped(text) + "</span>";
}

} // namespace

Page &Page::line(const QString &text, Style style, Tone tone)
{
    if (!text.isEmpty())
        m_html += "<p style='margin:0 0 4px 0'>" + styled(text, style, tone) + "</p>";
    return *this;
}

Page &Page::figures(const std::vector<Section::Entry> &entries)
{
    m_html += "<table width='100%' cellspacing='0' style='margin-bottom:6px'><tr>";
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
        m_html += "<tr><td width='35%' style='padding-right:8px'>" +
                  styled(entry.label, Style::Body, Tone::Quiet) + "</td><td width='65%'>" +
                  styled(entry.text, Style::Body, Tone::Normal) + "</td></tr>";
    }
    m_html += "</table>";
    return *this;
}

Page &Page::section(const Section &section)
{
    m_html += "<p style='margin:12px 0 3px 0; font-weight:600; color:" + colours::accent.name() +
              "'>" + escaped(section.title) + "</p>";
    return entries(section.entries);
}

PageView::PageView(QWidget *parent) : QTextBrowser(parent)
{
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(10);
}

void PageView::setPage(const Page &page)
{
    // Stepping through runs should keep the same part in view.
    const int position = verticalScrollBar()->value();
    setHtml(page.html());
    verticalScrollBar()->setValue(position);
}

} // namespace ks
