#pragma once

#include "models/catalog/query/query_edit.h"
#include "models/session/workspace.h"

#include <QLineEdit>

class QLabel;
class QTreeWidget;

namespace ks {

/// The query, with a list of keys and values that complete the term at the cursor.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    SearchBox(Workspace &workspace, QWidget *parent);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    /// Unless `asked`, this offers nothing until the user has begun a term.
    void offerCompletions(bool asked);
    void showCompletions(Completions completions, bool asked);
    void hideCompletions();
    void showCount();
    void complete(int index);

    Workspace &m_workspace;
    bool m_isFollowing = false; ///< The box is taking over a query that was set elsewhere.
    Completions m_completions;
    LatestJob m_completing{this};
    /// The list is a child widget, as a popup would take the keyboard and the first click.
    QTreeWidget *m_list;
    QLabel *m_count; ///< It counts what is found, or names the mistake in the query.
};

} // namespace ks
