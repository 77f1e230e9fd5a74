#include "models/import/flashinfer/published.h"

#include "models/base/anonymous.h"
#include "models/base/text.h"

#include <QDir>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace ks::flashinfer {
namespace {

using nlohmann::json;

json objectIn(const std::string &text, const QString &place)
{
    try {
        return json::parse(text).get<json::object_t>();
    } catch (const json::exception &error) {
        throw ProblemError{place + ": " +
                           Text::tr("the JSON cannot be read: %1").arg(error.what())};
    }
}

std::optional<std::int64_t> sizeNamed(const Axes &axes, const std::string &name)
{
    const auto found =
        std::ranges::find(axes, toQString(name).toLower().toStdString(), &Axes::value_type::first);
    return found == axes.end() ? std::nullopt : std::optional(found->second);
}

void requireSameProblem(const ProblemFiles &problem, const Operation &operation)
{
    const json axes = json::parse(problem.files.at("definition.json")).at("axes");
    const bool sameSizes = std::ranges::all_of(axes.items(), [&](const auto &axis) {
        const std::optional<std::int64_t> size = sizeNamed(operation.constants, axis.key());
        return !size || axis.value().value("value", *size) == *size;
    });
    const std::string code = withoutHomes(toQString(problem.reference)).toStdString();
    if (!sameSizes || (!operation.reference.digest.empty() &&
                       Digest::of({code}).toString() != operation.reference.digest))
        throw ProblemError{
            Text::tr("%1 has this operation's name, but other sizes or another reference.")
                .arg(problem.path)};
}

std::vector<json> listedWithSizes(const ProblemFiles &problem, const Axes &axes)
{
    std::vector<json> found;
    for (const std::string &text : problem.cases) {
        const json entry = json::parse(text);
        if (std::ranges::all_of(entry.at("axes").items(), [&](const auto &axis) {
                const std::optional<std::int64_t> size = sizeNamed(axes, axis.key());
                return !size || axis.value() == *size;
            }))
            found.push_back(entry);
    }
    return found;
}

/// Picks the wanted workload among several that have the same sizes but other recorded inputs.
json chosenAmong(const std::vector<json> &listed, const ProblemFiles &problem,
                 const WantedCase &wanted)
{
    for (const QString &name : wanted.names) {
        for (const json &entry : listed) {
            if (const QString id = toQString(entry.value("uuid", "")).left(8);
                id.size() == 8 && name.contains(id))
                return entry;
        }
    }
    const auto isLikeFirst = [&](const json &entry) {
        return entry.at("inputs") == listed.front().at("inputs");
    };
    if (listed.empty())
        throw ProblemError{
            Text::tr("The workloads that are listed for %1 have none with this case's sizes.")
                .arg(problem.path)};
    // A suite has all of these workloads, in the list's order.
    if (wanted.stated.id.empty() && !std::ranges::all_of(listed, isLikeFirst))
        throw ProblemError{
            Text::tr(
                "Several workloads of %1 have these sizes, and the run does not say which it used.")
                .arg(problem.path)};
    return listed[std::min<std::size_t>(wanted.duplicatesBefore, listed.size() - 1)];
}

json withPlainPaths(json entry, const ProblemFiles &problem)
{
    static const QRegularExpression blob(R"((?:\A|/)(blob(?:/\w[\w.+-]*)+)\z)");
    for (json &input : entry["inputs"]) {
        if (input.value("type", "") != "safetensors")
            continue;
        const QString path = toQString(input.value("path", ""));
        const QString inBlob = blob.match(path).captured(1);
        input["path"] = inBlob.toStdString();
        if (inBlob.isEmpty())
            throw ProblemError{
                Text::tr("A workload of %1 names the file %2, which is not in the folder blob.")
                    .arg(problem.path, path.left(200))};
    }
    return entry;
}

} // namespace

std::string definitionNameOf(const Operation &operation)
{
    static const QRegularExpression plain(R"(\A\w[\w.+-]{0,199}\z)");
    return operation.title.contains(plain) ? operation.title.toStdString() : std::string();
}

QString findUnder(const QString &folder, const QString &path, int depth)
{
    if (const QFileInfo file(folder + '/' + path); file.isFile())
        return file.filePath();
    const QDir::Filters folders = QDir::Dirs | QDir::NoDotAndDotDot;
    for (const QFileInfo &inner :
         depth > 0 ? QDir(folder).entryInfoList(folders) : QFileInfoList()) {
        if (QString found = findUnder(inner.filePath(), path, depth - 1); !found.isEmpty())
            return found;
    }
    return {};
}

ProblemFiles readPublished(const QString &definition, const QString &workloads, const QString &root)
{
    const std::string text = readProblemFile(definition).value_or("");
    json spec = objectIn(text, definition);
    if (!spec["reference"].is_string() || !spec["axes"].is_object() ||
        !spec["inputs"].is_object() || !spec["outputs"].is_object())
        throw ProblemError{
            Text::tr("%1 is not a definition, with axes, inputs, outputs and a reference.")
                .arg(definition)};
    ProblemFiles problem{definition, spec["reference"], {{"definition.json", text}}, {}, root};
    std::istringstream lines(readProblemFile(workloads).value_or(""));
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (line.find_first_not_of(" \t\r") == std::string::npos)
            continue;
        // FlashInfer-Bench lists them as traces that have no result.
        const json entry = objectIn(line, workloads + ':' + QString::number(number));
        problem.cases.push_back(entry.value("workload", entry).dump());
    }
    return problem;
}

std::string workloadOf(const ProblemFiles &problem, const WantedCase &wanted, bool manifestSuffices)
{
    try {
        requireSameProblem(problem, wanted.operation);
        if (!manifestSuffices || std::ranges::any_of(wanted.stated.tensors, &Tensor::isRecorded))
            return withPlainPaths(
                       chosenAmong(listedWithSizes(problem, wanted.stated.axes), problem, wanted),
                       problem)
                .dump();
    } catch (const json::exception &error) {
        throw ProblemError{problem.path + ": " +
                           Text::tr("the JSON cannot be read: %1").arg(error.what())};
    }
    json entry = {{"inputs", json::object()}};
    for (const auto &[name, value] : wanted.stated.scalars)
        entry["inputs"][name] = {{"type", "scalar"}, {"value", value}};
    return entry.dump();
}

} // namespace ks::flashinfer
