#pragma once

// Labels that never take their text for HTML.

#include "views/style/theme.h"

#include <QLabel>
#include <QUrl>

namespace ks {

/// Returns a label that wraps, and can be copied from.
QLabel *plainLabel(QWidget *parent, Tone tone = Tone::Normal, TextStyle style = TextStyle::Body);
/// Sets the colour of a label's or a button's text.
void setTone(QWidget *widget, Tone tone);

/// Returns whether the address may be opened in the browser, which only a plain `https` one may.
bool opensInBrowser(const QUrl &url);

/// A label of one line, which is shortened where it does not fit. Its tooltip then has all of it.
class LineLabel : public QLabel {
    Q_OBJECT

public:
    explicit LineLabel(QWidget *parent, Tone tone = Tone::Normal,
                       TextStyle style = TextStyle::Body);

    /// The font then shrinks to half its size before any text is cut, which suits a large figure.
    void shrinkToFit() { m_shrinks = true; }
    /// Makes the label a link if the address opensInBrowser(), and plain text otherwise.
    void setLink(const QString &address);
    const QUrl &link() const { return m_link; }
    QSize minimumSizeHint() const override { return {1, sizeHint().height()}; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    bool m_shrinks = false;
    QUrl m_link;
};

} // namespace ks
