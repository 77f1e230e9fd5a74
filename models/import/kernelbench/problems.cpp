#include "models/import/kernelbench/problems.h"

#include "models/base/text.h"
#include "models/manifest/json_value.h"
#include "models/manifest/writing.h"

#include <QFile>
#include <QRegularExpression>

namespace ks::kernelbench {
namespace {

using nlohmann::json;

constexpr const char *beforePath = "KernelBench ";
constexpr const char *afterPath = ", at an unknown size";

Work workIn(JsonValue figures)
{
    const std::optional<double> bytes = figures["bytes"].number();
    const std::optional<double> flops = figures["flops"].number();
    if (!bytes || !flops)
        return {.basis = Work::Basis::Unrecognised};
    // By default PyTorch allows TF32 in cuDNN and not in cuBLAS.
    return {*bytes, *flops, figures["usesCudnn"].isTrue() ? Precision::Tf32 : Precision::Fp32,
            Work::Basis::ProblemSet};
}

struct Table {
    Table()
    {
        QFile file(":/kernelbench/problems.jsonl");
        if (!file.open(QIODevice::ReadOnly))
            throw std::logic_error("the table of KernelBench's problems is not built in");
        lines = file.readAll().trimmed().split('\n');
        JsonParser parser;
        for (const QByteArray &line : std::as_const(lines)) {
            const std::string_view text(line.constData(), line.size());
            const JsonValue figures = parser.parse(text);
            const auto digest = [&](const char *key) {
                return Digest::parse(figures[key].text()).value_or(Digest());
            };
            Problem &problem = problems.emplace_back(Problem{&problemSet(),
                                                             figures["problem"].string(),
                                                             digest("sourceDigest"),
                                                             digest("operationDigest"),
                                                             digest("workloadDigest"),
                                                             {},
                                                             workIn(figures),
                                                             text});
            for (const char *key : {"axes", "scalars"}) {
                figures[key].forEachMember([&](std::string_view name, JsonValue value) {
                    problem.figures.emplace(name, value.number().value_or(0));
                });
            }
        }
    }

    QByteArrayList lines;
    std::vector<Problem> problems;
};

const Table &table()
{
    static const Table instance;
    return instance;
}

/// KernelBench casts each floating-point input to the chosen precision.
json lineIn(const QString &precision, const Problem *known)
{
    if (!known)
        return {{"family", unknownFamily},
                {"axes", json::object()},
                {"inputs", json::array()},
                {"scalars", json::object()}};
    json figures = json::parse(known->definition);
    for (json &input : figures["inputs"]) {
        if (input["dtype"] == "fp32")
            input["dtype"] = precision.toStdString();
    }
    return figures;
}

QString nameFor(std::string_view path)
{
    return "kernelbench-" + toQString(path).replace("level", "l").remove(".py");
}

} // namespace

std::span<const Problem> allProblems()
{
    return table().problems;
}

const Problem *problemNumbered(int level, int number)
{
    const std::string start = "level" + std::to_string(level) + '/' + std::to_string(number) + '_';
    const auto found = std::ranges::find_if(
        table().problems, [&](const Problem &each) { return each.path.starts_with(start); });
    return found == table().problems.end() ? nullptr : &*found;
}

std::optional<std::string> pathInExpression(const QString &expression)
{
    if (!expression.startsWith(beforePath) || !expression.endsWith(afterPath))
        return std::nullopt;
    return expression.mid(QLatin1String(beforePath).size())
        .chopped(QLatin1String(afterPath).size())
        .toStdString();
}

Mode Mode::eager()
{
    return {"torch", "torch_eager", "PyTorch eager"};
}

Mode Mode::compiled()
{
    return {"torch-compile-inductor", "torch_compile_inductor", "torch.compile (inductor)"};
}

Mode Mode::fromFileName(const QString &name)
{
    static const QRegularExpression pattern(
        "^baseline_time_torch(?:_compile_([a-z_-]+))?(?![a-z_])");
    const QRegularExpressionMatch match = pattern.match(name.toLower());
    if (!match.hasMatch())
        return {"unknown-mode", "unknown", "PyTorch (mode unknown)"};
    QString variant = match.captured(1);
    if (variant.isEmpty())
        return eager();
    if (variant == "inductor_default")
        return compiled();
    const QString title = "torch.compile (" + QString(variant).replace('_', ", ") + ')';
    return {"torch-compile-" + variant.replace('_', '-').toStdString(),
            "torch_compile_" + variant.replace('-', '_').toStdString(), title};
}

QString titleOf(std::string_view path)
{
    static const QRegularExpression decoration(R"(^.*/(\d+_)?|\.py$)");
    return toQString(path).remove(decoration).replace('_', ' ').simplified();
}

json operationManifest(std::string_view path, const Problem *known, const QString &precision)
{
    const json figures = lineIn(precision, known);
    const json variable = {{"role", "variable"}, {"type", "integer"}};
    const json out = {{"name", "out"}, {"tensor", {{"shape", {"out"}}, {"dtype", "float"}}}};
    json spec = {{"family", figures["family"]},
                 {"axes", {{"out", variable}}},
                 {"inputs", json::array()},
                 {"outputs", json::array({out})},
                 {"semantics", {{"mutation", "none"}, {"determinism", "unspecified"}}}};
    for (const auto &axis : figures["axes"].items())
        spec["axes"][axis.key()] = variable;
    for (const json &input : figures["inputs"]) {
        spec["inputs"].push_back(
            {{"name", input["name"]},
             {"tensor", {{"shape", input["shape"]}, {"dtype", input["dtype"]}}}});
    }
    if (known) {
        const std::string uri =
            std::string(repository) + "/blob/" + commit + "/KernelBench/" + known->path;
        spec["reference"] = {{"language", "python"},
                             {"artifact", {{"uri", uri}, {"digest", known->source.toString()}}}};
    } else {
        spec["semantics"]["expression"] = beforePath + std::string(path) + afterPath;
    }
    return makeManifest(Kind::Operation, nameFor(path), titleOf(path), spec);
}

json workloadManifest(std::string_view path, const Problem *known, const Digest &operation,
                      const QString &precision)
{
    const json figures = lineIn(precision, known);
    json spec = {{"operationSpecDigest", operation.toString()},
                 {"axes", figures["axes"]},
                 {"tensors", json::object()},
                 {"correctness", {{"comparator", "not_asserted"}}}};
    for (const json &input : figures["inputs"]) {
        json shape = json::array();
        for (const json &size : input["shape"])
            shape.push_back(size.is_string() ? figures["axes"][size.get<std::string>()] : size);
        spec["tensors"][input["name"].get<std::string>()] = {{"shape", shape},
                                                             {"dtype", input["dtype"]}};
    }
    for (const auto &scalar : figures["scalars"].items()) {
        spec["scalars"][scalar.key()] = {
            {"dtype", scalar.value().is_number_integer() ? "int32" : "fp32"},
            {"value", scalar.value()}};
    }
    return makeManifest(Kind::WorkloadCase, nameFor(path), titleOf(path), spec);
}

json implementationManifest(std::string_view path, const Problem *known, const Digest &operation,
                            const Mode &mode)
{
    json spec = {
        {"projectRevision", json::object()},
        {"operation", {{"specDigest", operation.toString()}}},
        {"callable",
         {{"language", "python"}, {"symbol", "Model.forward"}, {"interface", mode.interface}}},
        {"support", {{"hardwareArchitectures", json::array()}, {"dtypes", json::array()}}},
        {"licensing", {{"declared", "MIT"}, {"concluded", "MIT"}}}};
    if (known) {
        spec["source"] = {{"contentDigest", known->source.toString()},
                          {"fileName", path.substr(path.rfind('/') + 1)},
                          {"sizeBytes", json::parse(known->definition)["sourceBytes"]}};
    }
    return makeManifest(Kind::Implementation, nameFor(path) + '-' + toQString(mode.id), mode.title,
                        spec);
}

} // namespace ks::kernelbench
