#pragma once

#include "models/present/code/listing.h"

#include <QPlainTextEdit>

namespace ks {

/// Code as plain text, coloured and with line numbers.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    /// A line of the code, counted from 0. A gap opposite the other side's line has -1.
    struct Line {
        int number = -1;
        bool differs = false;
    };

    explicit CodeView(QWidget *parent);

    /// Lines that differ get a sign and a background: `+` on the newer side, `−` on the older.
    void setCode(const ShownCode &code, const std::vector<Line> &lines, bool isNewer);
    void setListing(CodeListing listing);
    /// Scrolls to the first message, or else to the first change.
    void showFirstMark();
    /// Selects the next match after the cursor, or else the first.
    bool findNext(const QString &text);
    /// Moves to the start of the next block of lines that differ, or else the first.
    void showNextChange();

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    QMimeData *createMimeDataFromSelection() const override;

private:
    class Colouring;

    void scrollTo(int block);
    void placeGutter();
    void paintGutter();

    CodeListing m_listing;
    QWidget *m_gutter;
};

} // namespace ks
