#pragma once

#include <QList>

class QAction;
class QMenu;
class QWidget;

namespace ks {

class Workspace;

/// Adds and returns the actions that annotate, attest and delete the selected rerun. With a
/// reported run selected, they act on its latest rerun.
void addLibraryActions(QMenu *menu, Workspace &workspace, QWidget *window);

} // namespace ks
