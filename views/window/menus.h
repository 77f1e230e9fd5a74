#pragma once

// These menus act on the panes. MainWindow builds those that act on files.

class QAction;
class QMenuBar;

namespace ks {

class Workbench;
class Workspace;

/// Adds the Find, Run, Compare and View menus, and puts their actions on the table of runs too.
/// Returns the Rerun action.
QAction *addPaneMenus(QMenuBar &bar, Workspace &workspace, Workbench &bench);

} // namespace ks
