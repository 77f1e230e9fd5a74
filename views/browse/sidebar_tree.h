#pragma once

// The look that the sidebar's list of sources and its facets share.

#include <QTreeWidget>

namespace ks {

/// An item with this role set is drawn as the one that the window shows.
inline constexpr int shownRole = Qt::UserRole + 10;

/// Returns a tree of headings, and under them items with a name and, in the second column, a count.
QTreeWidget *sidebarTree(const QString &name, const QString &accessibleName, QWidget *parent);

} // namespace ks
