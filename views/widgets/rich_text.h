#pragma once

#include "models/items/roles.h"
#include "models/present/overview.h"
#include "models/present/run_details.h"

#include <QTextBrowser>

namespace ks {

/// Builds a page of rich text from plain strings. Everything is escaped here, so that text from
/// a file can never become markup.
class RichText {
public:
    enum class Style : std::uint8_t { Body, Strong, Title, Figure };

    RichText &line(const QString &text, Style style = Style::Body, Tone tone = Tone::Normal);
    /// Large figures side by side, each under its label.
    RichText &figures(const std::vector<Section::Entry> &entries);
    RichText &entries(const std::vector<Section::Entry> &entries);
    RichText &heading(const QString &title);
    RichText &section(const Section &section);
    /// A table with a bar for each row, whose name is a link to its query.
    RichText &topic(const Topic &topic);

    const QString &html() const { return m_html; }

private:
    RichText &bodyOf(const Section &section);

    QString m_html;
};

/// Shows a RichText. Only `https` addresses are links to the outside, and they open in the browser.
class RichTextView : public QTextBrowser {
    Q_OBJECT

public:
    explicit RichTextView(QWidget *parent);

    /// The view is then as tall as its text, for use in a page that scrolls.
    void growWithText();
    void setRichText(const RichText &page);

Q_SIGNALS:
    void queryChosen(const QString &query);
};

} // namespace ks
