#pragma once

#include <QString>

namespace ks {

struct Pasted {
    QString path;    ///< Empty if nothing was saved.
    QString failure; ///< Says why nothing was saved.
};

/// Keeps what the clipboard holds as a file in the user's data folder, so that it can be opened,
/// reloaded and found again like any other. Text in no format of ours is never written.
Pasted keepPasted(const QString &text, const QString &html);

} // namespace ks
