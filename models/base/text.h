#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <string_view>

namespace ks {

/// Gives code that is not in a QObject a tr() that Qt Linguist finds.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(QByteArrayView(utf8));
}

inline QString orUnknown(const QString &text)
{
    return text.isEmpty() ? Text::tr("unknown") : text;
}

/// Joins the parts that are not empty.
inline QString joinPresent(QStringList parts, const QString &separator = " · ")
{
    parts.removeAll(QString());
    return parts.join(separator);
}

} // namespace ks
