#include "models/present/rerun/wordings.h"

namespace ks {
namespace {

QString sentenceFor(Fact::Code code)
{
    // clang-format off
    switch (code) {
    case Fact::Verbatim: case Fact::FromRunner: case Fact::Sentences: case Fact::List: break;
    case Fact::BadSize: return Text::tr("A size is NAME=N, such as batch_size=8, or a range such as dim=256..4096, not \"%1\".");
    case Fact::SecondRange: return Text::tr("Only one size can be a range, and it can be named only once.");
    case Fact::BadRange: return Text::tr("A range goes from 1 or more up to a larger size, and \"%1\" does not.");
    case Fact::NoSuchCase: return Text::tr("There is no case %1: this workload's are 0 to %2.");
    case Fact::DumpOfSeveralCases: return Text::tr("A dump takes one case of a suite. Choose it with --case.");
    case Fact::NoSuchEngine: return Text::tr("There is no such engine.");
    case Fact::OptionsNeedTorch: return Text::tr("A candidate in Python, the reported code and the reference need the PyTorch engine.");
    case Fact::CudaNeedsNative: return Text::tr("This workload has a recipe, so a .cu file gets that recipe's tensors and sizes, and needs the native engine.");
    case Fact::OptionsNeedNative: return Text::tr("Fitting, dumps and schedules belong to the native engine.");
    case Fact::Unreadable: return Text::tr("%1 cannot be read: %2");
    case Fact::Unwritable: return Text::tr("Cannot write %1.");
    case Fact::NotCuda: return Text::tr("%1 does not define run.");
    case Fact::NotPython: return Text::tr("%1 defines none of ModelNew, custom_kernel and run.");
    case Fact::NoEntryPoint: return Text::tr("A kernel for %1 defines %2, and %3 does not.");
    case Fact::NoStoredSource: return Text::tr("The library has no source for this run.");
    case Fact::BadTargetName: return Text::tr("A target's name has up to 40 letters, digits, dots and hyphens.");
    case Fact::LocalIsReserved: return Text::tr("The name local stands for this machine.");
    case Fact::NoPrefix: return Text::tr("A target needs a command prefix, such as ssh gpu-box.");
    case Fact::BadRunnerPath: return Text::tr("The runner's path, %1, has characters that a remote shell would interpret. Name a path without them.");
    case Fact::JobsNeedScheduler: return Text::tr("Several jobs at once need a scheduler's prefix, such as srun --gpus=1.");
    case Fact::NotSource: return Text::tr("%1 is not a text file in UTF-8.");
    case Fact::TooMuchSource: return Text::tr("%1 and the files that it includes or imports are over the limit of %2 files or %3 MiB.");
    case Fact::OutsideFolder: return Text::tr("%1 needs %2, and only files in its folder or below are taken along. Put a symbolic link to it there.");
    case Fact::NoSuchProblem: return Text::tr("\"%1\" is neither a .py file, a .recipe file nor the name of a recipe. kernelscope recipes lists those.");
    case Fact::NotOneRecipe: return Text::tr("A problem is one recipe, and %1 has %2.");
    case Fact::NotAProblemFile: return Text::tr("%1 is no problem: that defines get_inputs and reference, or Model, get_inputs and get_init_inputs.");
    case Fact::RecipeNeedsCuda: return Text::tr("A kernel for a recipe is a .cu file. Triton and Python need a problem in Python.");
    case Fact::ProblemNeedsTorch: return Text::tr("A problem in Python needs the PyTorch engine.");
    case Fact::BenchAgain: return Text::tr("This is a run of a problem of your own. kernelscope bench measures that again, and so does the page of its kernel.");
    case Fact::Compiles: return Text::tr("%1 compiles for %2.");
    case Fact::NoWorkload: return Text::tr("The workload's manifest is not loaded, so the work is unknown.");
    case Fact::NoOperation: return Text::tr("The operation's manifest is not loaded, so the work is unknown.");
    case Fact::NoRecipeForNetwork: return Text::tr("There is no recipe for %1: the bundled ones cover levels 1 and 2, and this is a whole network.");
    case Fact::NoRecipeForFamily: return Text::tr("There is no recipe for the family \"%1\".");
    case Fact::HowToAddRecipe: return Text::tr("You can add a recipe of your own in %1.");
    case Fact::ProblemIsGone: return Text::tr("%1 has no problem %2 today, so its work is unknown.");
    case Fact::ImpossibleSizes: return Text::tr("These sizes are impossible: %1.");
    case Fact::CasesDiffer: return Text::tr("The suite's cases differ in more than their sizes.");
    case Fact::UnknownAggregation: return Text::tr("The suite does not say how its cases make its score: it has \"%1\".");
    case Fact::SizeNotStated: return Text::tr("A case of the suite does not tell %1, which the recipe %2 needs.");
    case Fact::OtherTensors: return Text::tr("The operation's tensors are %1, and the recipe %2 takes %3.");
    case Fact::OtherAxes: return Text::tr("The tensor %1 is %2, and the recipe %3 has other axes for it.");
    case Fact::TensorNotStated: return Text::tr("The workload does not describe its tensor %1.");
    case Fact::OtherTensor: return Text::tr("The tensor %1 is %2, and the recipe %3 takes %4.");
    case Fact::UnknownFigure: return Text::tr("The workload sets %1, which the recipe %2 cannot follow.");
    case Fact::OtherOutputs: return Text::tr("The operation gives %1, and the recipe %2 gives %3.");
    case Fact::WordMissing: return Text::tr("The recipe %1 is for operations that call themselves \"%2\", and this one does not.");
    case Fact::Quantised: return Text::tr("The operation is quantised (%1), and the recipe %2 is not.");
    case Fact::WordUnexplained: return Text::tr("The operation calls itself \"%1\", and nothing in the recipe %2 does that.");
    case Fact::InPlace: return Text::tr("The operation works in place, and the recipe %1 does not.");
    case Fact::OtherLayout: return Text::tr("The tensor %1 lies in memory otherwise than that of the recipe %2.");
    case Fact::NotAProblem: return Text::tr("The PyTorch engine runs the problems of KernelBench, GPU MODE, FlashInfer-Bench and SOL-ExecBench, and this workload is not known to be one.");
    case Fact::Not32Bits: return Text::tr("The PyTorch engine runs a problem in fp32, and this run was in 16 bits.");
    case Fact::NotOwnModel: return Text::tr("The PyTorch engine replays a problem's own model, eager or under torch.compile, and this run is not known to be of either.");
    case Fact::UnknownFile: return Text::tr("The manifests do not say which file of its problem was timed.");
    case Fact::UnknownScore: return Text::tr("It is unknown how this suite's cases make its score.");
    case Fact::CannotReplay: return Text::tr("The reported code cannot be replayed, as %1. The problem's reference can.");
    case Fact::SourceNotPublic: return Text::tr("its source is not public");
    case Fact::SourceNotPython: return Text::tr("it is not Python");
    case Fact::SourceAbsent: return Text::tr("its source could not be had");
    case Fact::ProblemMissing: return Text::tr("This problem of %1 is not on this machine yet.");
    case Fact::SourceMissing: return Text::tr("The reported code has not been downloaded yet.");
    case Fact::InputsMissing: return Text::tr("The recorded inputs have not been downloaded yet.");
    case Fact::InputsTooLarge: return Text::tr("The recorded inputs have over 512 MiB. Choose fewer cases.");
    case Fact::ConsentMissing: return Text::tr("It would run downloaded code, which you have not agreed to yet.");
    case Fact::ReferenceStandsIn: return Text::tr("Where the reported code cannot be had, the problem's reference runs in its place.");
    case Fact::NoPython: return Text::tr("No Python with PyTorch was found. Get Public Data makes one, and so does: kernelscope fetch python");
    case Fact::TimeLimitPassed: return Text::tr("It passed the time limit of %1 s, so it was stopped.");
    case Fact::OutOfMemory: return Text::tr("Out of memory: the workload needs %1, and %2 has %3 free.");
    case Fact::OtherAnswer: return Text::tr("The runner answered another question.");
    case Fact::IncompleteResult: return Text::tr("The runner's result is incomplete.");
    case Fact::ReportedCodeFailed: return Text::tr("The reported code failed here, checked as a candidate is.");
    case Fact::CandidateCrashed: return Text::tr("Your candidate brought its process down.");
    case Fact::DidNotStart: return Text::tr("%1 did not start: %2.");
    case Fact::SeveralRunners: return Text::tr("Several runners answered, and would disturb each other. Give srun --ntasks=1.");
    case Fact::DamagedMessage: return Text::tr("The runner sent a damaged message: %1.");
    case Fact::EndlessLine: return Text::tr("The runner sent a line that does not end.");
    case Fact::OtherVersion: return Text::tr("The runner is of version %1, and this program of %2. Install the same version on both machines.");
    case Fact::NoLogin: return Text::tr("No runner answered through \"%1\" within %2 s. The prefix must work without asking for a password.");
    case Fact::Silent: return Text::tr("The runner said nothing for %1 s, so it was stopped.");
    case Fact::LastWords: return Text::tr("Its last words: %1");
    case Fact::NoRunnerThere: return Text::tr("There is no runner at %1 on the other machine. Install it there, and name its path.");
    case Fact::NotReached: return Text::tr("No runner was reached through \"%1\".");
    case Fact::ConnectionLost: return Text::tr("The connection was lost, or the runner behind it was killed.");
    case Fact::SlurmOutOfMemory: return Text::tr("The job ran out of the host memory that Slurm gave it. Ask for more with --mem.");
    case Fact::StoppedFromOutside: return Text::tr("The runner was stopped from outside, as by scancel or a job's time limit. That says nothing about the kernel.");
    case Fact::Killed: return Text::tr("The runner was killed, as the system does when it runs out of memory.");
    case Fact::Crashed: return Text::tr("The runner crashed (%1).");
    case Fact::EndedEarly: return Text::tr("The runner ended with status %1 and no result.");
    case Fact::StatusIs: return Text::tr("Its status is %1.");
    case Fact::NotRanked: return Text::tr("Not ranked: %1.");
    case Fact::RecipeLabel: return Text::tr("recipe");
    case Fact::NotYourRecipeLabel: return Text::tr("not your recipe");
    case Fact::EmulatedLabel: return Text::tr("emulated");
    case Fact::AttentionLabel: return Text::tr("attention");
    case Fact::WorkLabel: return Text::tr("work");
    case Fact::OperatorsLabel: return Text::tr("operators");
    case Fact::OutputLabel: return Text::tr("output");
    case Fact::ProblemLabel: return Text::tr("problem");
    case Fact::CodeLabel: return Text::tr("code");
    case Fact::FromLabel: return Text::tr("from");
    case Fact::CheckoutLabel: return Text::tr("checkout");
    case Fact::NeedsLabel: return Text::tr("needs");
    case Fact::TimedOnLabel: return Text::tr("timed on");
    case Fact::SandboxLabel: return Text::tr("sandbox");
    case Fact::ProblemFilesLabel: return Text::tr("problem's files");
    case Fact::CpuReference: return Text::tr("CPU reference");
    case Fact::FromFile: return Text::tr("from %1");
    case Fact::AssumesExpression: return Text::tr("that the recipe computes \"%1\"");
    case Fact::AssumesWholeBlocks: return Text::tr("%1 of %2, where the manifest has %3 and so leaves a part of a block without a scale");
    case Fact::EmulatedHere: return Text::tr("cuBLASLt has no mode for this product on this GPU, so it is widened to 16 bits and gets no verdict");
    case Fact::MayBeEmulated: return Text::tr("the product is widened to 16 bits, unless the GPU turns out to have a mode for it");
    case Fact::OwnAttention: return Text::tr("a plain kernel of ours, as cuDNN has no plan for this here; it is far slower than a tuned one");
    case Fact::CudnnAttention: return Text::tr("cuDNN's");
    case Fact::EitherAttention: return Text::tr("cuDNN's where it has a plan, which takes 9.10.2 on sm_90 and sm_100, and 9.18.1 on other GPUs; otherwise a far slower kernel of ours");
    case Fact::NewestWorkspaces: return Text::tr("with the workspaces of the newest PyTorch");
    case Fact::WorkspacesOf: return Text::tr("with the workspaces of PyTorch %1");
    case Fact::LeastMoved: return Text::tr("at least %1 moved");
    case Fact::Moved: return Text::tr("%1 moved, where the least is %2");
    case Fact::CpuShrinks: return Text::tr("The CPU reference can run at a size that takes seconds. That shows the workload at work, and is not comparable with the report.");
    case Fact::CpuRunsWhole: return Text::tr("PyTorch would run it on the CPU at full size. That can take very long, and is not comparable with the report.");
    case Fact::AsReported: return Text::tr("as reported: %1");
    case Fact::Reference: return Text::tr("the problem's reference");
    case Fact::ReferenceInstead: return Text::tr("the problem's reference in place of the reported code, as %1");
    case Fact::FileBy: return Text::tr("%1 by %2");
    case Fact::AtRevision: return Text::tr("%1 at %2");
    case Fact::ProblemOf: return Text::tr("The problem %1 of %2");
    case Fact::AmdGpu: return Text::tr("an AMD GPU");
    case Fact::AnyPython: return Text::tr("one with PyTorch, found when it starts");
    case Fact::CpuRunsOwn: return Text::tr("PyTorch runs it on the CPU. That checks your kernel, and its times are no GPU's.");
    case Fact::Interprets: return Text::tr("Triton's interpreter checks it on the CPU, and gives no time. That is slow, so choose small sizes.");
    case Fact::Sandboxed: return Text::tr("no network, no home folder, a read-only system");
    case Fact::NotSandboxed: return Text::tr("none: the code runs with your rights");
    }
    // clang-format on
    return {};
}

} // namespace

QString inWords(const Fact &fact)
{
    if (fact.code == Fact::Verbatim)
        return fact.text;
    if (fact.code == Fact::FromRunner) {
        const char *wording = wire::wordingOf(fact.notice.code);
        return toQString(wording
                             ? wire::fillIn(Text::tr(wording).toStdString(), fact.notice.arguments)
                             : fact.notice.text);
    }
    const QStringList parts = eachInWords(fact.arguments);
    if (fact.code == Fact::Sentences || fact.code == Fact::List)
        return joinPresent(parts, fact.code == Fact::List ? ", " : " ").replace(" \n", "\n");
    std::vector<std::string> arguments(parts.size());
    std::ranges::transform(parts, arguments.begin(), &QString::toStdString);
    // Last words can hold any path, so they get a line of their own, which shared reports omit.
    return (fact.code == Fact::LastWords ? "\n" : "") +
           toQString(wire::fillIn(sentenceFor(fact.code).toStdString(), arguments));
}

QStringList eachInWords(const std::vector<Fact> &facts)
{
    QStringList all;
    for (const Fact &fact : facts)
        all << inWords(fact);
    return all;
}

QString describeDevice(const wire::Device &device)
{
    return device.isCpu() ? Text::tr("CPU (%1)").arg(toQString(device.name))
                          : toQString(device.name);
}

QString describe(wire::Timer timer)
{
    return std::array{Text::tr("CUDA events"), QString("CUPTI"), Text::tr("CUDA graphs"),
                      Text::tr("the host's clock")}[static_cast<std::size_t>(timer)];
}

QString describeTiming(const Method &method)
{
    QString text = describe(method.timer);
    if (method.callsPerSample > 1)
        text = Text::tr("%1 around %2 calls, each with its own inputs")
                   .arg(text)
                   .arg(method.callsPerSample);
    return method.queued ? Text::tr("%1, launched behind queued work").arg(text) : text;
}

} // namespace ks
