#include "app/commands/commands.h"

#include "models/base/text.h"
#include "models/present/score_text.h"

namespace ks::app {

ExitStatus scoreCommand(const QStringList &arguments)
{
    const InputCommandLine line(
        arguments,
        Text::tr(
            "Gives KernelBench's fast_p for each evaluation, against each baseline of the same "
            "GPU: the share of problems that are correct and more than p times faster."),
        "PATH...", {CommandLine::formatOption()});
    if (line.paths().isEmpty())
        throw Exit{WrongUsage, Text::tr("score needs an evaluation and a baseline.")};
    const Inputs inputs(line);
    inputs.sayDiagnostics();
    const FastPScores found = scoreEvaluations({{*inputs.catalog(), inputs.catalog()->order}});
    for (const QString &reason : found.unscored)
        say(reason);
    if (found.scores.empty())
        throw Exit{Failed, found.unscored.isEmpty()
                               ? Text::tr("score needs an evaluation and a baseline.")
                               : QString()};
    if (line.format() == OutputFormat::Table) {
        for (const FastP &score : found.scores)
            writeSection({printable(describeScore(score)), figuresOf(score)});
    } else {
        writeTable(out(), scoreTable(found.scores), line.format());
    }
    return inputs.status();
}

} // namespace ks::app
