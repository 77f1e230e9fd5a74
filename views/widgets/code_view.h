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
    const CodeListing &listing() const { return m_listing; }
    /// Highlights the rows that have any of these places. With `scrolls`, one of them comes into
    /// view.
    void markPlaces(const std::vector<CodeListing::Place> &places, bool scrolls);
    /// Returns the numbers of the highlighted rows, from 0.
    std::vector<int> markedRows() const;
    /// Scrolls to the first message, the first change, the row with the most stalls, or `start`.
    void showFirstMark(std::optional<CodeListing::Place> start);
    /// Selects the next match after the cursor, or else the first.
    bool findNext(const QString &text);
    /// Moves to the start of the next block of lines that differ, or else the first.
    void showNextChange();

Q_SIGNALS:
    /// The user has moved to a row with these places.
    void placesChosen(const std::vector<ks::CodeListing::Place> &places);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    QMimeData *createMimeDataFromSelection() const override;

private:
    void forEachVisibleRow(const std::function<void(const QTextBlock &, const CodeListing::Row &,
                                                    const QRectF &)> &visit) const;
    void colourVisibleRows();
    bool isMarked(const CodeListing::Row &row) const;
    void explainRowAt(const QHelpEvent &event);
    void scrollTo(int block);
    void placeGutter();
    void paintGutter();

    CodeListing m_listing;
    std::vector<CodeListing::Place> m_marked;
    int m_stallWidth = 0; ///< The gutter has this much room for the shares of stalls.
    QWidget *m_gutter;
};

} // namespace ks
