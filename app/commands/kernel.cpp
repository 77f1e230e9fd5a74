#include "app/commands/commands.h"

#include "models/base/text.h"
#include "models/base/user_files.h"
#include "models/present/rerun/wordings.h"
#include "models/rerun/starter/starting_files.h"

#include <QFileInfo>

namespace ks::app {
namespace {

KernelLanguage languageOf(const CommandLine &line)
{
    const QString path = line.value("to");
    const bool isPython = path.endsWith(".py", Qt::CaseInsensitive);
    const auto language = static_cast<KernelLanguage>(
        line.choice("language", {"cuda", "triton", "python"}).value_or(isPython ? 2 : 0));
    const QString ending = language == KernelLanguage::Cuda ? ".cu" : ".py";
    if (line.has("to") && !path.endsWith(ending, Qt::CaseInsensitive))
        throw Exit{WrongUsage, Text::tr("%1 must end in %2.").arg(path, ending)};
    return language;
}

void writeStart(const RerunTask &task, KernelLanguage language, const CommandLine &line)
{
    const Expected<std::string> code = startingFileFor(task, language);
    if (!code)
        throw Exit{Failed, inWords(code.error())};
    if (!line.has("to"))
        out() << toQString(*code);
    else if (const QString failure = writeWhole(line.value("to"), *code); failure.isEmpty())
        say(Text::tr("Saved %1.").arg(line.value("to")));
    else
        throw Exit{Failed, failure};
}

} // namespace

ExitStatus kernelCommand(const QStringList &arguments)
{
    const InputCommandLine line(
        arguments,
        Text::tr("Writes a file to start a kernel of your own from, for your own problem or for a "
                 "run's workload. It runs nothing."),
        "(--for PROBLEM | [PATH...] --run ID)",
        {{"for",
          Text::tr("A Python file, a .recipe file or the name of a recipe. A .py file that does "
                   "not exist is written, as a problem to edit."),
          "PROBLEM"},
         CommandLine::runOption(),
         {"language",
          Text::tr("cuda, triton or python. The default follows --to, or else is cuda."),
          "LANGUAGE"},
         {"to", Text::tr("A new file, in place of standard output."), "FILE"}});
    const QString path = line.value("to"), address = line.value("for");
    if (line.values("run").size() + line.values("for").size() != 1 ||
        (line.has("for") && !line.paths().isEmpty()))
        throw Exit{WrongUsage, Text::tr("kernel needs one --for PROBLEM or one --run ID.")};
    const KernelLanguage language = languageOf(line);
    if (line.has("to") &&
        QFileInfo(path).absoluteFilePath() == QFileInfo(address).absoluteFilePath())
        throw Exit{WrongUsage, Text::tr("The problem and the kernel are two files.")};
    if (QFileInfo::exists(path))
        throw Exit{Failed, Text::tr("%1 is there already, so it is not replaced.").arg(path)};
    if (line.has("run")) {
        const Inputs inputs(line);
        inputs.sayDiagnostics();
        writeStart({*inputs.catalog(), inputs.runNamed(line.value("run"))}, language, line);
        return inputs.status();
    }
    if (isNewProblem(address)) {
        if (const QString failure = writeWhole(address, startingProblem()); !failure.isEmpty())
            throw Exit{Failed, failure};
        say(Text::tr("%1 did not exist, so it now holds an example of a problem to edit.")
                .arg(address));
    }
    const Expected<OwnProblem> problem = OwnProblem::read(address);
    if (!problem)
        throw Exit{Failed, inWords(problem.error())};
    writeStart(RerunTask(*problem), language, line);
    return Done;
}

} // namespace ks::app
