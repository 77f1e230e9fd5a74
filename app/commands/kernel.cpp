#include "app/commands/commands.h"

#include "models/base/text.h"
#include "models/base/user_files.h"
#include "models/present/rerun/wordings.h"
#include "models/rerun/plan/candidate.h"
#include "models/rerun/starter/starter.h"

#include <QFileInfo>

namespace ks::app {

ExitStatus kernelCommand(const QStringList &arguments)
{
    const InputCommandLine line(
        arguments,
        Text::tr(
            "Writes a .cu file that solves a run's workload, to start a kernel of your own from."),
        "[PATH...] --run ID [--to FILE]",
        {CommandLine::runOption(),
         {"to", Text::tr("A new file that ends in .cu, in place of standard output."), "FILE"}});
    const QString path = line.value("to");
    if (line.values("run").size() != 1)
        throw Exit{WrongUsage, Text::tr("kernel needs one --run ID.")};
    if (line.has("to") && !Candidate{path.toStdString()}.isCuda())
        throw Exit{WrongUsage, Text::tr("%1 must end in .cu.").arg(path)};
    if (QFileInfo::exists(path))
        throw Exit{Failed, Text::tr("%1 is there already, so it is not replaced.").arg(path)};
    const Inputs inputs(line);
    inputs.sayDiagnostics();
    const Expected<std::string> code =
        startingKernelFor({*inputs.catalog(), inputs.runNamed(line.value("run"))});
    if (!code)
        throw Exit{Failed, inWords(code.error())};
    if (!line.has("to"))
        out() << toQString(*code);
    else if (const QString failure = writeWhole(path, *code); failure.isEmpty())
        say(Text::tr("Saved %1.").arg(path));
    else
        throw Exit{Failed, failure};
    return inputs.status();
}

} // namespace ks::app
