#include "models/import/readers.h"

#include "models/base/text.h"

#include <QRegularExpression>
#include <algorithm>
#include <libxml/HTMLparser.h>
#include <mutex>
#include <set>
#include <span>

namespace ks {
namespace {

std::string_view viewOf(const xmlChar *text)
{
    return text ? reinterpret_cast<const char *>(text) : "";
}

class ShownText {
public:
    std::string text;
    /// For each line of the text, the line of the HTML on which it starts.
    std::vector<qint64> origins = {1};

    /// libxml2 refuses more than 256 levels, which bounds the recursion.
    void add(const xmlNode *node, bool preformatted)
    {
        static const std::set<std::string_view> hidden = {"title", "script",   "style",
                                                          "svg",   "template", "noscript"};
        static const std::set<std::string_view> inLine = {
            "a",     "abbr", "b",      "button", "code", "em", "font", "i",    "label", "mark",
            "small", "span", "strong", "sub",    "sup",  "td", "th",   "time", "wbr",   "dd"};
        for (; node; node = node->next) {
            if (node->type == XML_TEXT_NODE)
                addText(viewOf(node->content), preformatted);
            const std::string_view name = viewOf(node->name);
            if (node->type != XML_ELEMENT_NODE || hidden.contains(name))
                continue;
            m_line = std::max<qint64>(m_line, xmlGetLineNo(node));
            if (!inLine.contains(name))
                breakLine();
            add(node->children, preformatted || name == "pre");
            if (!inLine.contains(name) && name != "dt")
                breakLine();
        }
    }

private:
    void addText(std::string_view content, bool preformatted)
    {
        for (const char c : content) {
            m_line += c == '\n' ? 1 : 0;
            if (c == '\n' && preformatted)
                breakLine();
            else
                text += c == '\n' ? ' ' : c;
        }
    }

    void breakLine()
    {
        text += '\n';
        origins.push_back(m_line);
    }

    qint64 m_line = 1;
};

ShownText shownTextOf(std::string_view html)
{
    static std::once_flag initialised;
    std::call_once(initialised, xmlInitParser);
    // The text is UTF-8 by now, whatever its own header says.
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
        htmlReadMemory(html.data(), static_cast<int>(html.size()), nullptr, "UTF-8",
                       HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                           HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC),
        xmlFreeDoc);
    ShownText shown;
    shown.add(document ? document->children : nullptr, false);
    return shown;
}

} // namespace

bool isHtml(std::string_view start)
{
    static const QRegularExpression tag(R"(<(!doctype html|html|head|body|meta|div|main)[\s>])",
                                        QRegularExpression::CaseInsensitiveOption);
    return start.starts_with('<') && !start.starts_with("<<") &&
           toQString(start.substr(0, 4096)).contains(tag);
}

void readHtmlPage(Collector &collector, TextPiece piece)
{
    if (std::ssize(piece.text) > limits::htmlBytes) {
        collector.reportOnFile(Severity::Error, Text::tr("the web page is larger than 16 MiB"));
        return;
    }
    // A folder may hold many other pages, and parsing them would be in vain.
    const bool mentionsRun = piece.text.find("measurement") != std::string_view::npos ||
                             piece.text.find("manifest") != std::string_view::npos;
    const ShownText shown = mentionsRun ? shownTextOf(piece.text) : ShownText();
    if (!isRunPage(shown.text)) {
        collector.reportOnFile(Severity::Error,
                               Text::tr("this web page is not that of a run on KernelIndex"));
        return;
    }
    std::vector<Diagnostic> &diagnostics = collector.result().diagnostics;
    std::vector<RunRecord> &runs = collector.batch().runs;
    const std::size_t earlierProblems = diagnostics.size();
    const std::size_t earlierRuns = runs.size();
    readRunPages(collector, {shown.text, 1});
    const auto restore = [&](qint64 &line) {
        line = piece.line - 1 +
               shown.origins[std::clamp<qint64>(line, 1, std::ssize(shown.origins)) - 1];
    };
    for (Diagnostic &problem : std::span(diagnostics).subspan(earlierProblems))
        restore(problem.line);
    for (RunRecord &run : std::span(runs).subspan(earlierRuns))
        restore(run.line);
}

} // namespace ks
