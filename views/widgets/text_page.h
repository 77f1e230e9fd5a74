#pragma once

#include "models/items/roles.h"
#include "models/present/overview.h"
#include "models/present/run_details.h"

#include <QTextBrowser>

namespace ks {

/// Builds a page of rich text from plain strings. Everything is escaped here, so that text from
/// a file can never become markup.
class Page {
public:
    enum class Style : std::uint8_t { Body, Strong, Title, Figure };

    Page &line(const QString &text, Style style = Style::Body, Tone tone = Tone::Normal);
    /// Large figures side by side, each under its label.
    Page &figures(const std::vector<Section::Entry> &entries);
    Page &entries(const std::vector<Section::Entry> &entries);
    Page &heading(const QString &title);
    Page &section(const Section &section);
    /// As section(), under a heading that is a link to fold or unfold it.
    Page &foldable(const Section &section, bool isOpen);
    Page &table(const Table &table);
    /// A table with a bar for each row, whose name is a link to its query.
    Page &topic(const Topic &topic);

    const QString &html() const { return m_html; }

private:
    Page &bodyOf(const Section &section);

    QString m_html;
};

/// Shows a Page. Only `https` addresses are links to the outside, and they open in the browser.
class PageView : public QTextBrowser {
    Q_OBJECT

public:
    explicit PageView(QWidget *parent);

    void setPage(const Page &page);

Q_SIGNALS:
    void queryChosen(const QString &query);
    void foldChosen(const QString &title);
};

} // namespace ks
