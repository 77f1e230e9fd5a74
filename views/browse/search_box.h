#pragma once

#include "models/catalog/query/query_edit.h"
#include "models/session/workspace.h"

#include <QLineEdit>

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
    void focusOutEvent(QFocusEvent *event) override;

private:
    /// Unless `asked`, it offers nothing until a term is begun.
    void offerCompletions(bool asked);
    void showCompletions(Completions completions, bool asked);
    void hideCompletions();
    void complete(int index);

    Workspace &m_workspace;
    Completions m_completions;
    LatestJob m_completing{this};
    /// Within the window, and no popup: that would take the keyboard and the first click.
    QTreeWidget *m_list;
};

} // namespace ks
