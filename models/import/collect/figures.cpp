#include "models/import/collect/figures.h"

#include "models/base/anonymous.h"
#include "models/base/text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTimeZone>
#include <cmath>

namespace ks {

void readRecord(Collector &collector, JsonValue record, const QString &field,
                const std::function<void()> &read)
{
    if (collector.hasTooManyFaults() || !collector.hasDistinctKeys(record, field))
        return;
    try {
        read();
    } catch (const BadRecord &bad) {
        const bool joins = !field.isEmpty() && !bad.field.isEmpty();
        collector.report(Severity::Error, field + (joins ? "." : "") + bad.field, bad.cause);
    }
}

std::optional<double> figureOf(JsonValue value, const QString &field)
{
    if (!value.exists() || value.isNull() || value.number())
        return value.number();
    bool valid = false;
    const double figure = toQString(value.text()).replace("-nan", "nan").toDouble(&valid);
    if (!valid)
        throw BadRecord{
            field,
            Text::tr("expected a number, found %1").arg(toQString(canonicalJson(value)).left(80))};
    return std::isfinite(figure) ? std::optional(figure) : std::nullopt;
}

std::optional<double> checkedTime(std::optional<double> amount, double nsPerUnit,
                                  const QString &field)
{
    constexpr double nsPerDay = 8.64e13;
    if (!amount)
        return std::nullopt;
    if (*amount < 0 || *amount * nsPerUnit > nsPerDay)
        throw BadRecord{field,
                        Text::tr("expected a time from 0 up to a day, found %1").arg(*amount)};
    return *amount * nsPerUnit;
}

std::optional<std::int64_t> countOf(JsonValue value, const QString &field)
{
    const std::optional<double> figure = figureOf(value, field);
    if (!figure)
        return std::nullopt;
    if (*figure < 0 || *figure >= 0x1p53 || *figure != std::floor(*figure))
        throw BadRecord{field, Text::tr("expected a whole number")};
    return static_cast<std::int64_t>(*figure);
}

double nanosecondsPer(const QString &unit, const QString &field)
{
    if (unit == QLatin1String("ns"))
        return 1;
    // An undecodable byte must have been µ, as no other unit has a letter outside ASCII.
    static const QRegularExpression micro("[µμ\ufffd]");
    static const QRegularExpression spelledOut("(?<=s)ec(ond)?$");
    const Metric metric{.unit =
                            unit.toLower().replace(micro, "u").remove(spelledOut).toStdString()};
    if (const std::optional<double> scale = metric.nanosecondsPerUnit())
        return *scale;
    throw BadRecord{field, Text::tr("expected ns, us, ms or s, found \"%1\"").arg(unit.left(80))};
}

QString requiredText(JsonValue value, const QString &field)
{
    if (value.text().empty())
        throw BadRecord{field, Text::tr("expected a name")};
    return toQString(value.text());
}

QString programName(std::string_view path)
{
    return toQString(path.substr(path.find_last_of("/\\") + 1));
}

QString programFolder(std::string_view path)
{
    const QString folder = withoutHomes(toQString(path.substr(0, path.find_last_of("/\\") + 1)));
    return folder.size() <= 2 ? QString()
                              : "folder " + toQString(pseudonymFor(folder.toStdString())).left(8);
}

QString commitIn(const QString &key, const QString &value)
{
    static const QRegularExpression named(
        R"(\A(git(hub)?|ci)?[ _-]?(commit([ _-]?(hash|sha|id))?|sha1?|(?<=.)hash|rev(ision)?)\z)");
    static const QRegularExpression hash(R"(\A[0-9a-fA-F]{6,64}([+-]dirty)?\z)");
    return key.toLower().contains(named) && value.contains(hash) ? value : QString();
}

QString spelled(JsonValue value)
{
    return value.exists() ? toQString(value.isText() ? value.string() : canonicalJson(value))
                          : QString();
}

QDateTime timeIn(const QString &text)
{
    static const QRegularExpression slashed(R"(^(\d{4})/(\d\d)/(\d\d)-)");
    const QString iso = text.trimmed().replace(slashed, R"(\1-\2-\3T)").replace(' ', 'T');
    const QDateTime time = QDateTime::fromString(iso, Qt::ISODateWithMs);
    return time.timeSpec() == Qt::LocalTime ? QDateTime(time.date(), time.time(), QTimeZone::utc())
                                            : time;
}

QDateTime dateOf(Collector &collector, JsonValue value, const QString &field)
{
    const QString text = value.isNull() ? QString() : spelled(value);
    QDateTime time = timeIn(text);
    if (!time.isValid() && !text.isEmpty())
        collector.report(Severity::Warning, field,
                         Text::tr("expected a date such as 2026-03-05T14:30:00, found \"%1\"; the "
                                  "date is left unknown")
                             .arg(text.left(80)));
    return time;
}

QDateTime dateInPath(const QString &path)
{
    static const QRegularExpression dated(
        R"((?<![\da-f])(20\d\d)([-_.]?)(\d\d)\2(\d\d))"
        R"((?:[-_T ]?(\d\d)([-_:.]?)(\d\d)(?:\6(\d\d))?(?!\d|(?:[-_.]\d\d){2})|(?![\da-f]))|)"
        R"((?<!\d)(20\d\d)-(\d\d)-(\d\d)(?!\d))");
    const QStringList names = QFileInfo(path).absoluteFilePath().split('/');
    for (qsizetype i = names.size() - 1; i >= std::max<qsizetype>(names.size() - 3, 0); --i) {
        QList<QDateTime> found;
        for (const QRegularExpressionMatch &match : dated.globalMatch(names[i])) {
            const auto part = [&](int group) { return match.captured(group).toInt(); };
            const QDate day = match.hasCaptured(1) ? QDate(part(1), part(3), part(4))
                                                   : QDate(part(9), part(10), part(11));
            const QTime time(part(5), part(7), part(8));
            if (day.isValid())
                found << QDateTime(day, time.isValid() ? time : QTime(0, 0), QTimeZone::utc());
        }
        if (!found.isEmpty())
            return found.size() == 1 ? found.first() : QDateTime();
    }
    return {};
}

} // namespace ks
