#pragma once

#include <QFontMetrics>
#include <QModelIndex>

namespace ks {

/// Elides text without cutting a number, whose start or end would read as another number.
QString elided(const QString &text, const QFontMetrics &metrics, Qt::TextElideMode mode, int width);
/// Shortens an item's name so that it still differs from those in the rows near it, where it can.
QString elidedApart(const QModelIndex &index, const QFontMetrics &metrics, int width);

} // namespace ks
