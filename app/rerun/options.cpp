#include "app/rerun/parts.h"

#include "app/rerun/target_options.h"
#include "models/rerun/engines/engine.h"

namespace ks::app {

QList<QCommandLineOption> rerunOptions()
{
    return QList<QCommandLineOption>{
               CommandLine::runOption(),
               CommandLine::queryOption(),
               {"device",
                Text::tr("cuda, cuda:N or cpu; repeat it to share the runs out. The default is "
                         "cuda:0. Without --axis, a native CPU run shrinks to take seconds."),
                "DEVICE"},
               {"engine", Text::tr("The default is native where there is a recipe."),
                engineNames().join('|')},
               {"schedule",
                Text::tr("unfused or fused. The default is unfused for an eager run, and otherwise "
                         "fused."),
                "SCHEDULE"},
               {"axis",
                Text::tr("Change a size. The result is another workload. NAME=LOW..HIGH doubles it "
                         "from run to run."),
                "NAME=N"},
               {"case",
                Text::tr("A case of a suite, from 0; repeat it for several. The default is those "
                         "that the score counts."),
                "N"},
               {"fit", Text::tr("Shrink the workload, the batch first, until it fits.")},
               {"trials",
                Text::tr(
                    "Timed runs. The default is as reported, or else until the result is clear."),
                "N"},
               {"budget",
                Text::tr("Stop sampling for a clear result after this long. The default is 5."),
                "SECONDS"},
               {"warmup", Text::tr("Untimed runs before them."), "N"},
               {"cache", Text::tr("cold flushes L2 before each trial; warm does not."), "STATE"},
               {"timer", Text::tr("events, cupti, graph or wall. The default is as reported."),
                "TIMER"},
               {"tf32", Text::tr("default (as in PyTorch: convolutions only), on or off."), "MODE"},
               {"candidate",
                Text::tr("Check this .cu or Python file, and time it in turns with the baseline. "
                         "Repeat it to rank several."),
                "FILE"},
               {"fail-on-slower", Text::tr("End with status 1 if a candidate is slower than its "
                                           "baseline, or a rerun refutes its report.")},
               {"watch", Text::tr("Rerun the candidate whenever it is saved, until Ctrl+C.")},
               {"breakdown", Text::tr("After the timing, list the kernels that it launches.")},
               {"code",
                Text::tr("With PyTorch: reported, or the problem's reference. The default is "
                         "reported where its source can be had."),
                "CODE"},
               {"from", Text::tr("Another address for downloading source and recorded inputs."),
                "URL"},
               {"trust", Text::tr("Agree to run downloaded code, without being asked.")},
               {"no-sandbox",
                Text::tr(
                    "Run other people's code with all your rights, and not under bubblewrap.")},
               CommandLine::problemsOption(),
               CommandLine::kernelBenchOption(),
               CommandLine::levelOption(),
               CommandLine::precisionOption(),
               savedTargetOption()} +
           targetDetailOptions() +
           QList<QCommandLineOption>{
               {"hang-after", Text::tr("Stop a runner that says nothing for this long."),
                "SECONDS"},
               {"time-limit", Text::tr("Stop any one rerun that takes longer."), "SECONDS"},
               {"note", Text::tr("Keep this text with the rerun."), "TEXT"},
               {"no-save", Text::tr("Keep nothing in the library.")},
               {"report", Text::tr("Write a summary as .html, .md, .csv or .json."), "FILE"},
               {"resume", Text::tr("Go on with the last queue that was interrupted.")},
               {"dry-run", Text::tr("Print the plan and run nothing.")},
               {"emit",
                Text::tr("With --dry-run: write each generated kernel there as .cu and .cubin."),
                "DIR"},
               {"arch", Text::tr("With --dry-run: plan for this architecture, such as sm_90."),
                "ARCH"},
               {"dump", Text::tr("Write the inputs, weights and output there as .npy files."),
                "DIR"},
               CommandLine::formatOption()};
}

QList<QCommandLineOption> benchOptions()
{
    // These are about published runs. They are left out of the help, and change nothing.
    const QStringList ofReports = {"run",   "query",     "resume",   "code",
                                   "from",  "case",      "trust",    "no-sandbox",
                                   "level", "precision", "problems", "kernelbench"};
    QList<QCommandLineOption> options = rerunOptions();
    for (QCommandLineOption &option : options) {
        if (ofReports.contains(option.names().first()))
            option.setFlags(QCommandLineOption::HiddenFromHelp);
    }
    return options << QCommandLineOption(
               "compile", Text::tr("Make torch.compile of the reference one more contestant."));
}

} // namespace ks::app
