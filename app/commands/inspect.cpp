#include "app/commands/commands.h"

#include "app/commands/kernel_output.h"
#include "models/base/text.h"
#include "models/present/rerun/wordings.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QRegularExpression>
#include <deque>

namespace ks::app {
namespace {

QList<QCommandLineOption> inspectOptions()
{
    return {
        CommandLine::runOption(),
        {"against", Text::tr("Say what changed from this file or run."), "FILE|ID"},
        {"arch",
         Text::tr("Such as sm_90. For source, the default is this machine's GPU, or else sm_90."),
         "ARCH"},
        {"block", Text::tr("The threads of a block, for the occupancy."), "N"},
        {"shared", Text::tr("The dynamic shared memory of a block, for the occupancy."), "BYTES"},
        {"kernel", Text::tr("Only kernels whose names hold this text."), "TEXT"},
        {"code", Text::tr("Print the listing, or with --against its diff: sass or ptx."), "KIND"},
        {{"I", "include"}, Text::tr("A folder of headers for a .cu file; repeatable."), "DIR"},
        {{"D", "define"}, Text::tr("A macro for a .cu file; repeatable."), "NAME[=VALUE]"},
        {"schedule", Text::tr("For our generated kernels: unfused or fused."), "SCHEDULE"},
        {"hang-after", Text::tr("Stop a tool that takes longer. The default is 600."), "SECONDS"},
        CommandLine::formatOption()};
}

InspectOptions readOptions(const CommandLine &line)
{
    InspectOptions options{
        .details = {.filter = line.value("kernel").toStdString(), .listings = line.has("code")},
        .toolLimit = std::chrono::seconds(line.number("hang-after", 1, 86'400).value_or(600))};
    if (line.has("arch")) {
        const QRegularExpressionMatch match =
            QRegularExpression(R"(^(?:sm_?|compute_)?(\d{1,2})\.?(\d)[af]?$)")
                .match(line.value("arch").toLower());
        if (!match.hasMatch())
            throw Exit{WrongUsage, Text::tr("--arch takes an architecture such as sm_90.")};
        options.architecture = ("sm_" + match.captured(1) + match.captured(2)).toStdString();
    }
    if (const std::optional<qsizetype> schedule = line.choice("schedule", {"unfused", "fused"}))
        options.schedule = static_cast<Schedule>(*schedule);
    for (const QString &folder : line.values("include")) {
        if (!QFileInfo(folder).isDir())
            throw Exit{Failed, Text::tr("%1 is not a folder.").arg(folder)};
        options.details.includeFolders.push_back(
            QFileInfo(folder).absoluteFilePath().toStdString());
    }
    for (const QString &define : line.values("define"))
        options.details.defines.push_back(define.toStdString());
    return options;
}

/// What is to be inspected: a file by its name, or a run.
struct Inspectable {
    QString name;
    std::optional<Run> run;

    bool isSource() const { return !run && name.endsWith(".cu", Qt::CaseInsensitive); }
};

/// Finds the subjects, and keeps open the files that their runs are in.
class Inspectables {
public:
    explicit Inspectables(const CommandLine &line) : m_line(line) {}

    Inspectable named(const QString &name, bool isId)
    {
        static const QRegularExpression ofProfile(R"(\.(ncu-rep|csv|json)(\.gz)?$)",
                                                  QRegularExpression::CaseInsensitiveOption);
        if (!isId && !name.contains(ofProfile) && !profilers::isReportFile(name))
            return {name};
        const QStringList paths = !isId               ? QStringList(name)
                                  : m_line.has("run") ? m_line.paths()
                                                      : QStringList();
        const Inputs &inputs = m_opened.emplace_back(m_line, paths);
        inputs.sayDiagnostics();
        const Catalog &catalog = *inputs.catalog();
        if (!isId && catalog.size() != 1)
            throw Exit{
                Failed,
                catalog.size() == 0
                    ? QString()
                    : Text::tr("%1 has several kernels. Choose one with --run ID.").arg(name)};
        return {name, Run(catalog, isId ? inputs.runNamed(name) : 0)};
    }

    /// A name with the ending of such a file is one, even if it is missing.
    Inspectable fileOrRun(const QString &name)
    {
        static const QRegularExpression ending(R"(\.(cuh?|cubin|ptx|so|o|a|ncu-rep)$)");
        return named(name, !QFileInfo::exists(name) && !name.contains(ending));
    }

private:
    const CommandLine &m_line;
    std::deque<Inputs> m_opened;
};

/// Starts to inspect a subject, so that two can compile at once.
class Side {
public:
    Side(const Inspectable &subject, const InspectOptions &options) : m_name(subject.name)
    {
        QObject::connect(&m_job, &InspectionJob::finished, &m_loop,
                         [this](const Inspected &inspected, const Fact &failure) {
                             m_inspected = inspected;
                             m_failure = failure;
                             m_loop.quit();
                         });
        if (subject.run)
            m_job.start(*subject.run, options);
        else
            m_job.start(subject.name, options);
    }

    /// Waits for the kernels. Throws Exit.
    Inspected take(const CommandLine &line)
    {
        if (!m_failure)
            m_loop.exec();
        if (const Fact failure = m_failure.value_or(Fact()); !failure.isEmpty()) {
            std::ranges::for_each(m_inspected.log, say);
            const QString cause = inWords(failure);
            throw Exit{Failed, cause.contains(QFileInfo(m_name).fileName())
                                   ? cause
                                   : m_name + ": " + cause};
        }
        addReportSource(m_inspected);
        std::ranges::for_each(eachInWords(m_inspected.notes), say);
        const std::string wanted = line.value("kernel").toStdString();
        std::erase_if(m_inspected.kernels, [&](const InspectedKernel &kernel) {
            return (kernel.name() + ' ' + (kernel.code ? kernel.code->symbol : "")).find(wanted) ==
                   std::string::npos;
        });
        for (InspectedKernel &kernel : m_inspected.kernels) {
            if (kernel.code)
                applyLaunch(*kernel.code, line);
            else if (line.has("block") || line.has("shared"))
                say(Text::tr("%1 has its own launch, so --block and --shared do not apply to it.")
                        .arg(m_name));
        }
        return std::move(m_inspected);
    }

private:
    static void applyLaunch(wire::MachineCode &code, const CommandLine &line)
    {
        // Only a kernel that is known to have no dynamic array is left out.
        if (line.has("shared") && (code.dynamicSharedBytes != 0 || !code.knowsDynamicUse))
            code.dynamicSharedBytes = line.value("shared").toInt();
        if (!line.has("block"))
            return;
        const int block = line.value("block").toInt();
        if (code.blockFrom == "launch-bounds" && block > code.block)
            say(Text::tr("The launch bounds of %1 allow only %2 threads, so --block does not apply "
                         "to it.")
                    .arg(toQString(code.name), QString::number(code.block.value_or(0))));
        else
            std::tie(code.block, code.blockFrom) = std::pair(block, "user");
    }

    QString m_name;
    InspectionJob m_job;
    QEventLoop m_loop;
    Inspected m_inspected;
    std::optional<Fact> m_failure;
};

/// Source is compiled for the architecture of a side that is compiled already.
std::pair<Inspected, Inspected> inspectBoth(const Inspectable &before, const Inspectable &after,
                                            InspectOptions options, const CommandLine &line)
{
    if (line.has("arch") || before.isSource() == after.isSource()) {
        Side older(before, options), newer(after, options);
        return {older.take(line), newer.take(line)};
    }
    Inspected compiled = Side(before.isSource() ? after : before, options).take(line);
    if (!compiled.kernels.empty())
        options.architecture = compiled.kernels.front().architecture();
    Inspected source = Side(before.isSource() ? before : after, options).take(line);
    if (before.isSource())
        std::swap(source, compiled);
    return {std::move(compiled), std::move(source)};
}

} // namespace

ExitStatus inspectCommand(const QStringList &arguments)
{
    const InputCommandLine line(
        arguments,
        Text::tr(
            "Shows what the compiler made of each kernel: its resources, occupancy and "
            "instructions. FILE is a .cu, .cubin or .ptx file, a library that holds "
            "kernels, or a profile of one kernel. It needs no GPU, and runs none of the code."),
        "(FILE | [PATH...] --run ID)", inspectOptions());
    if (line.has("run") ? line.values("run").size() != 1 : line.paths().size() != 1)
        throw Exit{WrongUsage, Text::tr("inspect needs one FILE or one --run ID.")};
    const OutputFormat format = line.format();
    const std::optional<qsizetype> code = line.choice("code", {"sass", "ptx"});
    line.number("block", 1, 1024);
    line.number("shared", 0, 1 << 20);
    const InspectOptions options = readOptions(line);

    Inspectables subjects(line);
    const Inspectable own =
        subjects.named(line.has("run") ? line.value("run") : line.paths().first(), line.has("run"));
    Inspected after;
    std::optional<Inspected> before;
    if (line.has("against"))
        std::tie(before, after) =
            inspectBoth(subjects.fileOrRun(line.value("against")), own, options, line);
    else
        after = Side(own, options).take(line);
    if (code)
        return writeListings(after, before, static_cast<Assembly>(*code));
    writeKernels(after, before, format);
    return Done;
}

} // namespace ks::app
