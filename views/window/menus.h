#pragma once

// These menus act on the pages. MainWindow builds those that act on files.

class QMenuBar;

namespace ks {

class Workbench;
class Workspace;

/// Adds the Find, Compare, Run, View and Help menus. Panes find their actions by name.
void addPageMenus(QMenuBar &bar, Workspace &workspace, Workbench &bench);

} // namespace ks
