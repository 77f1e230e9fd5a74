#pragma once

#include <QIODevice>
#include <QString>
#include <functional>
#include <string_view>

namespace ks {

/// Returns the path of `name` under `$XDG_DATA_HOME/kernelscope`. It need not exist.
QString dataFolder(const QString &name);

// These write a file atomically. They return the cause of a failure, or an empty string.
QString writeWhole(const QString &path, const std::function<void(QIODevice &)> &write);
QString writeWhole(const QString &path, std::string_view content);

} // namespace ks
