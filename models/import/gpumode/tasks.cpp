#include "models/import/gpumode/tasks.h"

#include "models/base/text.h"
#include "models/import/text/yaml_text.h"

#include <QDir>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace ks::gpumode {
namespace {

using nlohmann::json;

json parsedTask(const QString &path, const std::string &text)
{
    json task;
    forEachYamlDocument(
        {text},
        [&](TextPiece document) {
            task = json::parse(document.text, nullptr, false);
            return false;
        },
        [&](const SyntaxError &error) {
            throw ProblemError{
                QString("%1:%2: %3").arg(path, QString::number(error.line), error.cause)};
        });
    return task.is_object() ? task : json::object();
}

/// Maps the name under which a submission imports each module to the module's file.
std::map<QString, QString> modulesOf(json task)
{
    static const QRegularExpression module(R"(\A(?!submission\.|eval\.|candidate\.)\w+\.py\z)");
    // A module may lie at most one folder up, in the one that a contest's boards share.
    static const QRegularExpression place(R"(\A(\.\./)?[\w-]+\.py\z)");
    std::map<QString, QString> modules = {
        {"reference.py", "reference.py"}, {"task.py", "task.py"}, {"utils.py", "../utils.py"}};
    for (json &file : task["files"]) {
        if (!file.is_object() || !file["name"].is_string() || !file["source"].is_string())
            continue;
        const QString name = toQString(file["name"].get<std::string>());
        const QString source = toQString(file["source"].get<std::string>());
        if (name.contains(module) && source.contains(place))
            modules[name] = source;
    }
    return modules;
}

bool hasAxes(const json &benchmark, const Axes &axes)
{
    return std::ranges::all_of(benchmark.items(), [&](const auto &argument) {
        const auto axis = std::ranges::find(axes, toQString(argument.key()).toLower().toStdString(),
                                            &Axes::value_type::first);
        return !argument.value().is_number_integer() || axis == axes.end() ||
               argument.value() == axis->second;
    });
}

} // namespace

std::optional<ProblemFiles> readTask(const QString &checkout, const QString &path)
{
    const QDir folder(checkout + (QDir(checkout).exists("problems") ? "/problems/" : "/") + path);
    const std::optional<std::string> text = readProblemFile(folder.filePath("task.yml"));
    if (!text)
        return std::nullopt;
    json task = parsedTask(folder.filePath("task.yml"), *text);
    ProblemFiles problem{folder.filePath("reference.py")};
    for (const auto &[name, source] : modulesOf(task)) {
        if (const std::optional<std::string> content = readProblemFile(folder.filePath(source)))
            problem.files[name.toStdString()] = *content;
    }
    if (!problem.files.contains("reference.py"))
        throw ProblemError{Text::tr("%1 is missing.").arg(problem.path)};
    problem.reference = problem.files["reference.py"];
    for (const json &benchmark : task["benchmarks"]) {
        if (benchmark.is_object())
            problem.cases.push_back(benchmark.dump());
    }
    return problem;
}

std::string argumentsOf(const ProblemFiles &task, const WantedCase &wanted)
{
    bool axesSayAll = true;
    int duplicates = wanted.duplicatesBefore;
    for (const std::string &text : task.cases) {
        const json benchmark = json::parse(text);
        if (hasAxes(benchmark, wanted.stated.axes) && duplicates-- == 0)
            return text;
        axesSayAll &= std::ranges::all_of(benchmark, &json::is_number_integer);
    }
    // A board's list has changed over time, but axes suffice if all arguments are integers.
    if (axesSayAll)
        return "{}";
    throw ProblemError{
        Text::tr("The task of %1 lists no benchmark with this case's sizes.").arg(task.path)};
}

} // namespace ks::gpumode
