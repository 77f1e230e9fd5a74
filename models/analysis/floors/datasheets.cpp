#include "models/analysis/floors/datasheets.h"

#include "models/base/text.h"
#include "models/manifest/json_value.h"

#include <QFile>
#include <QRegularExpression>
#include <map>

namespace ks {
namespace {

QString modelIn(const QString &name)
{
    static const QRegularExpression brands(R"(\b(nvidia|geforce|tesla|amd|instinct)\b)");
    return name.toLower().replace('-', ' ').remove(brands).simplified();
}

std::map<QString, Datasheet> readTable()
{
    QFile file(":/gpus/datasheets.jsonl");
    if (!file.open(QIODevice::ReadOnly))
        throw std::logic_error("the table of datasheets is not built in");
    std::map<QString, Datasheet> table;
    JsonParser parser;
    while (!file.atEnd()) {
        const JsonValue line = parser.parse(file.readLine().toStdString());
        Datasheet sheet{toQString(line["gpu"].text()), toQString(line["source"].text()),
                        1e9 * line["gigabytesPerSecond"].number().value_or(0),
                        0x1p20 * line["cacheMiB"].number().value_or(0)};
        for (std::size_t i = 0; i < precisionNames.size(); ++i)
            sheet.peaks[i] = 1e12 * line["teraflops"][precisionNames[i]].number().value_or(0);
        line["names"].forEachItem(
            [&](JsonValue name) { table[modelIn(toQString(name.text()))] = sheet; });
    }
    return table;
}

} // namespace

const Datasheet *datasheetFor(const QString &gpu)
{
    static const std::map<QString, Datasheet> table = readTable();
    const auto found = table.find(modelIn(gpu));
    return found == table.end() ? nullptr : &found->second;
}

} // namespace ks
