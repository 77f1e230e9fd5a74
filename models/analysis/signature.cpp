#include "models/analysis/signature.h"

#include "models/manifest/json_value.h"
#include "models/text.h"

#include <QRegularExpression>

namespace ks {
namespace {

std::vector<Signature::Operand> operandsIn(JsonValue list, QStringList &others)
{
    std::vector<Signature::Operand> operands;
    list.forEachItem([&](JsonValue item) {
        if (!item["tensor"].exists()) {
            others << toQString(item["name"].text());
            return;
        }
        operands.push_back(
            {toQString(item["name"].text()), toQString(item["tensor"]["dtype"].text())});
        operands.back().layout = toQString(item["tensor"]["layout"].text());
        item["tensor"]["shape"].forEachItem([&](JsonValue extent) {
            if (const std::optional<double> size = extent.number())
                operands.back().shape.emplace_back(*size);
            else
                operands.back().shape.emplace_back(extent.string());
        });
    });
    return operands;
}

} // namespace

Signature Signature::of(const Catalog &catalog, const OperationEntry &operation)
{
    JsonParser parser;
    const JsonValue manifest = parser.parse(catalog.manifests.read(operation.manifest));
    const JsonValue spec = manifest["spec"];
    Signature result{toQString(manifest["metadata"]["name"].text()) + ' ' +
                         toQString(catalog.strings[operation.title]),
                     toQString(manifest["metadata"]["description"].text()),
                     toQString(spec["semantics"]["expression"].text()),
                     toQString(spec["semantics"]["mutation"].text())};
    result.inputs = operandsIn(spec["inputs"], result.scalars);
    result.outputs = operandsIn(spec["outputs"], result.scalars);
    return result;
}

QString narrowFormatIn(const QString &text)
{
    static const QRegularExpression narrow("[a-z]*(fp|int)[468](?!\\d)");
    return narrow.match(text.toLower()).captured();
}

} // namespace ks
