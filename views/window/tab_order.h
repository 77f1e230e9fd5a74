#pragma once

class QWidget;

namespace ks {

/// Returns the control after or before the focused one in reading order, or null if the window has
/// none. Qt's own order is that of creation, and it skips whatever a pane made before its focus
/// proxy.
QWidget *neighbourOfFocus(const QWidget &window, bool forwards);

} // namespace ks
