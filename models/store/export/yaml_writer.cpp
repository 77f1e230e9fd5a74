#include "models/store/export/yaml_writer.h"

#include "models/base/printable.h"
#include "models/base/text.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace ks {
namespace {

using Json = nlohmann::ordered_json;

/// yaml-cpp's emitter would leave text such as `true` unquoted, and cannot write a number with
/// given digits. Here, text is quoted wherever a reader of YAML 1.1 or 1.2 could take it for
/// something else.
std::string scalarOf(const Json &value)
{
    static const QRegularExpression plain(
        R"(\A(?!(?i:y|n|yes|no|on|off|true|false|null)\z)[A-Za-z][\w./-]*(:\w+)?\z)");
    static const QRegularExpression unprintable(R"([\x{2028}\x{2029}\x{feff}\x{fffe}\x{ffff}])");
    std::string text = value.dump();
    if (value.is_number_float() && text.find('.') == std::string::npos)
        text.insert(std::min(text.find('e'), text.size()), ".0"); // YAML 1.1 needs the point.
    if (!value.is_string())
        return text;
    if (toQString(value.get_ref<const std::string &>()).contains(plain))
        return value.get<std::string>();
    // A JSON string is valid YAML, once these characters are escaped.
    QString escaped = printableJson(toQString(text));
    for (qsizetype at = 0; (at = escaped.indexOf(unprintable, at)) >= 0;)
        escaped.replace(at, 1,
                        QString("\\u%1").arg(uint{escaped[at].unicode()}, 4, 16, QChar('0')));
    return escaped.toStdString();
}

bool isBlock(const Json &value)
{
    return value.is_structured() && !value.empty();
}

/// The value's first line continues the last line of `out`.
void write(std::string &out, const Json &value, std::size_t indent)
{
    if (!isBlock(value)) {
        out += scalarOf(value) + '\n';
        return;
    }
    bool first = true;
    for (const auto &item : value.items()) {
        out.append(std::exchange(first, false) ? 0 : indent, ' ');
        if (value.is_array())
            out += "- ";
        else if (isBlock(item.value()))
            out += scalarOf(item.key()) + ":\n" + std::string(indent + 2, ' ');
        else
            out += scalarOf(item.key()) + ": ";
        write(out, item.value(), indent + 2);
    }
}

} // namespace

std::string toYaml(const Json &value)
{
    std::string out;
    write(out, value, 0);
    return out;
}

} // namespace ks
