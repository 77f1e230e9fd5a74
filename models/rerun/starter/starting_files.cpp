#include "models/rerun/starter/starting_files.h"

#include "models/rerun/engines/native/binding.h"
#include "models/rerun/plan/neighbours.h"
#include "models/rerun/starter/starter.h"
#include "models/rerun/starter/step_code.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ks {
namespace {

QString templateNamed(const char *name)
{
    QFile file(QString(":/starting/") + name);
    if (!file.open(QIODevice::ReadOnly))
        throw std::logic_error("the starting files are not built in");
    return file.readAll();
}

/// Returns what stands between a function's brackets, if that has no further ones.
QString signatureOf(const QString &python, const char *function)
{
    return QRegularExpression(QString(R"(\bdef\s+%1\s*\(([^()]*)\))").arg(function))
        .match(statementsOf(python))
        .captured(1)
        .simplified();
}

/// Returns the names of a function's parameters, or none where they are not a plain list.
QStringList parametersOf(const QString &python, const char *function)
{
    static const QRegularExpression nested(R"(\[[^\[\]]*\])"), name(R"(\A\s*(\w+)\s*(?:[:=]|\z))");
    const QString list = signatureOf(python, function).remove(nested);
    QStringList names;
    for (const QString &parameter : list.split(',')) {
        if (const QRegularExpressionMatch match = name.match(parameter); match.hasMatch())
            names << match.captured(1);
        else if (!parameter.trimmed().isEmpty())
            return {};
    }
    names.removeAll("self");
    return names;
}

/// What a file in Python needs to give the reference's result.
struct PythonStart {
    QString imports;    ///< These lines make the reference known.
    QString definition; ///< This is the entry point up to its `return`.
    QString call;
};

PythonStart pythonStartFor(wire::Form form, const OwnProblem *problem)
{
    static const QRegularExpression inputs(R"(^(?:#.*\n)*def get_inputs\b.*\n(?:[ \t)].*\n|\n)*)",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression docstring(R"(\A\s*"""[\s\S]*?"""\s*)");
    const QString source = problem ? toQString(problem->source).remove('\r') + '\n' : QString();
    const char *function = form == wire::Form::Model ? "forward" : "reference";
    QString names = parametersOf(source, function).join(", ");
    QString signature = signatureOf(source, function);
    // A file of several classes has several functions of that name.
    if (names.isEmpty() || source.count("def forward") > 1)
        signature = (form == wire::Form::Model ? "self, " : "") + (names = "*inputs");
    if (form == wire::Form::Model)
        return {"import torch",
                "# The problem's names, such as Model, are known here.\n"
                "class ModelNew(Model):\n    def forward(" +
                    signature + "):\n        return ",
                "super().forward(" + names + ')'};
    if (form == wire::Form::GpuMode)
        return {"import torch\nfrom reference import ref_kernel",
                "def custom_kernel(data):\n    return ", "ref_kernel(data)"};
    return {problem ? QString(source).remove(inputs).remove(docstring).trimmed()
                    : "import torch\nfrom reference import run as reference",
            "def run(" + signature + "):\n    return ", "reference(" + names + ')'};
}

QString pythonFile(wire::Form form, const OwnProblem *problem, KernelLanguage language)
{
    static const QRegularExpression word(R"(\breference\b)");
    PythonStart start = pythonStartFor(form, problem);
    if (language == KernelLanguage::Triton) {
        static const QRegularExpression torch(R"(^import torch$)",
                                              QRegularExpression::MultilineOption);
        const qsizetype end = torch.match(start.imports).capturedEnd();
        start.imports.insert(end < 0 ? start.imports.size() : end,
                             "\nimport triton\nimport triton.language as tl");
        return templateNamed("triton.txt").arg(start.imports, start.definition, start.call);
    }
    const QString head =
        "\"\"\"A start that is right, as it does what the reference does.\"\"\"\n\n";
    if (problem && start.imports.count(word) == 1 && start.imports.contains("def reference("))
        return head + start.imports.replace(word, "run") + '\n';
    return head + start.imports + "\n\n\n" + start.definition + start.call + '\n';
}

QString cudaSkeleton(const RerunTask &task, wire::Form form)
{
    QStringList inputs, axes;
    if (const OwnProblem *problem = task.ownProblem()) {
        const QString source = toQString(problem->source);
        inputs = parametersOf(source, form == wire::Form::Model ? "forward" : "reference");
        axes = parametersOf(source, "get_inputs");
    } else {
        for (const Operation::Operand &input : task.operation().inputs)
            inputs << input.name + " (" + input.dtype + ')';
    }
    // A line break or a backslash at a line's end would turn a name from a file into code.
    const auto inComment = [](const QString &text) { return text.simplified().remove('\\'); };
    QString known =
        inputs.isEmpty()
            ? QString()
            : "//   The reference's parameters: " + inComment(inputs.join(", ")) + ".\n";
    for (qsizetype i = 0; i < axes.size(); ++i)
        known += QString("//   sizes[%1]: %2\n").arg(i).arg(axes[i]);
    return templateNamed("skeleton.txt").arg(inComment(task.name()), known);
}

} // namespace

Expected<std::string> startingFileFor(const RerunTask &task, KernelLanguage language)
{
    const OwnProblem *problem = task.ownProblem();
    const ProblemSet *set = problem ? nullptr : problemSetOf(task.operation());
    std::optional<wire::Form> form = problem ? problem->form : std::nullopt;
    if (set)
        form = set->form();
    if (language != KernelLanguage::Cuda) {
        if (!form)
            return Fact(problem ? Fact::RecipeNeedsCuda : Fact::NotAProblem);
        return pythonFile(*form, problem, language).toStdString();
    }
    const Expected<Binding> binding = bindRecipe(task);
    if (!binding && form)
        return cudaSkeleton(task, *form).toStdString();
    if (!binding)
        return binding.error();
    try {
        return startingKernel(binding->recipe, binding->cases);
    } catch (const RecipeError &error) {
        return Fact(Fact::ImpossibleSizes, error.what());
    }
}

bool isNewProblem(const QString &address)
{
    return address.endsWith(".py", Qt::CaseInsensitive) && !QFileInfo::exists(address);
}

std::string startingProblem()
{
    return templateNamed("problem.txt").toStdString();
}

QString kernelFileNameFor(const QString &problemName, KernelLanguage language)
{
    static const QRegularExpression ending(R"(\.(py|recipe)\z)");
    const std::string stem = problemName.toLower().remove(ending).toStdString();
    return toQString(starter::identifierFor(stem)).left(60) +
           std::array{".cu", "_triton.py", "_kernel.py"}[static_cast<std::size_t>(language)];
}

} // namespace ks
