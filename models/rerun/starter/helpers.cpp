#include "models/rerun/starter/step_code.h"

#include "cuda/recipe/text.h"
#include "models/base/text.h"

#include <QFile>
#include <QRegularExpression>
#include <ranges>

namespace ks::starter {
namespace {

/// Gives each top-level definition with its comment. None uses one that comes after it.
QStringList allHelpers()
{
    QStringList all;
    for (const char *name : {"prelude.cuh", "helpers.cuh"}) {
        if (QFile file(QString(":/starter/") + name); file.open(QFile::ReadOnly))
            all += QString(file.readAll()).trimmed().split(QRegularExpression("\n\n(?=\\S)"));
    }
    for (std::size_t i = 0; i < dataTypeCount; ++i) {
        if (const ElementFacts facts = factsOf(static_cast<DataType>(i));
            facts.kind == NumberKind::Minifloat)
            all += QString("using %1 = %2;").arg(facts.name, facts.generatedName);
    }
    return all;
}

} // namespace

std::string withHelpers(std::string code)
{
    static const QStringList helpers = allHelpers();
    static const QRegularExpression defined(R"(^(?!//).*?(?|(?:struct|using) (\w+)|(\w+)\())",
                                            QRegularExpression::MultilineOption);
    for (const QString &helper : helpers | std::views::reverse) {
        const QString name = defined.match(helper).captured(1);
        if (!name.isEmpty() &&
            toQString(code).contains(QRegularExpression("(?<![\\w.])" + name + "[(<>:;]")))
            code.insert(0, helper.toStdString() + "\n\n");
    }
    std::string includes =
        "#include <algorithm>\n#include <cmath>\n#include <cstdint>\n#include <cuda_runtime.h>\n";
    for (const auto &[use, header] : {std::pair("std::domain_error", "stdexcept"),
                                      {"__half", "cuda_fp16.h"},
                                      {"bfloat16", "cuda_bf16.h"},
                                      {"cub::DeviceRadixSort", "cub/device/device_radix_sort.cuh"},
                                      {"cub::DeviceScan", "cub/device/device_scan.cuh"}}) {
        if (code.find(use) != std::string::npos)
            includes += concat("#include <", header, ">\n");
    }
    return includes + '\n' + code;
}

Conversion conversionOf(DataType type)
{
    const std::string name = nameOf(type);
    if (isMinifloat(type))
        return {"uint8_t", name + "::decode(%1)", name + "::encode(%1)"};
    if (type == DataType::Fp16)
        return {"__half", "__half2float(%1)", "__float2half_rn(%1)"};
    if (type == DataType::Bf16)
        return {"__nv_bfloat16", "__bfloat162float(%1)", "__float2bfloat16_rn(%1)"};
    const std::string whole = type == DataType::Bool ? name : name + "_t";
    return isWhole(type) ? Conversion{whole, "float(%1)", whole + "(%1)"}
                         : Conversion{"float", "%1", "%1"};
}

} // namespace ks::starter
