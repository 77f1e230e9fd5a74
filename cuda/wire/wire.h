#pragma once

// What the explorer and a runner say to each other: one request as a line of JSON on the runner's
// standard input, and one message a line on its standard output. See docs/runner.md.

#include "cuda/recipe/lower/program.h"
#include "cuda/recipe/parse/recipe.h"
#include "cuda/wire/machine_code.h"
#include "cuda/wire/notice.h"

namespace ks::wire {

inline constexpr int protocolVersion = 1;
inline constexpr int maxTrials = 1'000'000;
inline constexpr int maxCallsPerSample = 1000;
/// This line calls off a replay with `more`, and leaves the runner standing by.
inline constexpr const char *cancelLine = "cancel";

/// After `Describe` and `Plan`, the runner waits for another request. So a plan can fit the
/// device's free memory without a second login or a second place in a cluster's queue.
enum class Command : std::uint8_t { Devices, Run, Copy, Describe, Replay, Plan, Emit, Inspect };
enum class Cache : std::uint8_t { Warm, Cold };
/// docs/rerunning.md says what each timer includes.
enum class Timer : std::uint8_t { Events, Cupti, Graph, Wall };
/// `Default` is PyTorch's: TF32 for convolutions and true fp32 for products.
enum class Tf32 : std::uint8_t { Default, On, Off };
/// These are KernelIndex's run statuses, except `Unavailable`, which means that nothing could run.
enum class Status : std::uint8_t {
    Passed,
    IncorrectNumerical,
    ResourceExceeded,
    RuntimeError,
    Timeout,
    Unavailable,
    IncorrectShape,
    CompileError
};

/// What the runner is doing. While samples are taken, the stage stays Warmup or Timing.
enum class Stage : std::uint8_t {
    Preparing,
    Starting,
    Loading,
    Compiling,
    Checking,
    Warmup,
    Timing,
    Profiling,
    Calibrating
};
/// Whose fault a failure is.
enum class Blame : std::uint8_t {
    /// The problem, the request, our own implementation, or something that only this code needs.
    Workload,
    /// This machine cannot run this kind of request, whatever the workload. It may lack the device,
    /// a driver, Python, PyTorch or a sandbox.
    Machine,
    Reported,
    Candidate
};

/// Whose conventions a problem follows. KernelBench's are classes, and the others functions.
enum class Form : std::uint8_t { Model, GpuMode, FlashInfer, Sol, Function };

/// The texts of source files, by their paths below one folder.
using SourceFiles = std::map<std::string, std::string>;

/// What some code asks of the machine that is to run it.
struct Requirements {
    std::vector<std::string> packages; ///< As Python imports them.
    std::string timedOn;               ///< Reported code was timed on this architecture.
    /// The code is written for these; `gfx` stands for any of AMD's. Any will do if there are none.
    std::vector<std::string> architectures;
    /// What it compiles with: `cc`, `c++`, `Python.h`, `nvcc` or `hipcc`.
    std::vector<std::string> tools;
    /// Files and folders that it names, and that the machine which timed it had.
    std::vector<std::string> paths;
    bool runsPip = false; ///< It installs packages when it is loaded.
};

/// A problem for the PyTorch engine. The paths are of the runner's machine.
struct Replay {
    std::string python;
    std::string worker; ///< A script in place of the bundled one.
    std::string checkout;
    std::string problem; ///< Such as `level1/19_ReLU.py`.
    std::string sourceDigest;
    std::string backend; ///< torch.compile's back end, or empty for eager.
    std::string mode;
    std::string candidateName;
    std::string candidateSource; ///< Python that defines the form's entry point.
    SourceFiles candidateFiles;  ///< The modules that the candidate imports.
    Form form = Form::Model;
    /// The problem is the user's own, and is among `files`, in the folder `problem`.
    bool isOwn = false;
    /// Triton's interpreter runs the candidate's kernels, so it is checked and not timed.
    bool interprets = false;
    /// The problem's files in base64, by their paths, where there is no checkout.
    std::map<std::string, std::string> files;
    /// Each case is given here as its source lists it, in JSON.
    std::vector<std::string> workloads;
    /// The reported code, where that is not the problem's own, and the function to call in it.
    std::string reportedSource, reportedSymbol;
    Requirements needs;
    bool sandbox = false;
    /// The names of compile caches in the sandbox, in hexadecimal. The code may write to the first.
    /// Where that is new, it starts as a copy of the second.
    std::vector<std::string> caches;

    bool hasCandidate() const { return !candidateName.empty(); }
};

/// A `.cu` file of the user's, to check and time in turns with the recipe's own implementation,
/// or in a replay with the problem's code.
struct Kernel {
    std::string name, source;
    SourceFiles files; ///< The headers that the source includes.
};

/// What `Inspect` takes beside a recipe or a `.cu` file. The paths are of the runner's machine.
struct Inspection {
    std::string file; ///< A cubin, PTX, or a library or a program that holds kernels.
    std::vector<std::string> includeFolders, defines;
    std::string filter; ///< Only kernels whose names hold this text are wanted.
    bool listings = true;
};

/// A runner that gets `Start` takes no sample, and gives the request to a second runner under
/// Nsight Compute. The second sees `Inside`, and marks one call of the work for the profiler.
enum class Profiling : std::uint8_t { Off, Start, Inside };

struct Request {
    Command command = Command::Run;
    std::string device = "cuda:0";
    std::string recipe; ///< The text of a file with one recipe.
    Sizes sizes;
    /// A suite's sizes replace `sizes`. Each case is checked and timed in turn, and ends with a
    /// CaseResult.
    std::vector<Sizes> cases;
    Scalars scalars;
    std::optional<DataType> type;
    Schedule schedule = Schedule::Unfused;
    int warmup = 3;
    int trials = 100;
    /// Above 0, `trials` does not count. Sampling then ends by the rule of stopping.h, which has
    /// about this many seconds for each case, and judges by this margin.
    int budget = 0;
    double margin = 0.05;
    Cache cache = Cache::Warm;
    Timer timer = Timer::Events;
    /// What a cold cache overwrites before each trial, where that is more than twice L2.
    std::int64_t flushBytes = 0;
    /// So many calls lie between the two events, each with tensors of its own. A sample is their
    /// mean.
    int callsPerSample = 1;
    /// In a replay with a cold cache, the GPU writes so many bytes of random values in place of the
    /// flush, and the host launches the work meanwhile. A recipe's stream is held back anyway.
    std::int64_t queuedBytes = 0;
    Tf32 tf32 = Tf32::Default;
    /// The version of PyTorch whose workspaces cuBLAS and cuBLASLt get. Empty for the newest.
    std::string pytorch;
    std::string dumpFolder;
    /// For `Emit`: where the generated kernels go, and what they are compiled for.
    std::string emitFolder, architecture;
    /// Also measures the GPU's bandwidth, and its rate for products in this arithmetic: `fp32`,
    /// `tf32`, `fp16` or `bf16`.
    std::string calibrate;
    std::optional<Replay> replay;
    std::optional<Kernel> kernel;
    /// After the timing, runs the work a few more times to see which kernels it launches.
    bool breakdown = false;
    Inspection inspection;
    Profiling profiling = Profiling::Off;
    /// One of NVIDIA's tools that has not ended after so many seconds is stopped.
    int toolSeconds = 600;
    /// Above 0, the runner ends once its standard input closes or has had no line for so many
    /// seconds. That frees a remote GPU after Cancel, or after the connection was lost.
    int lifeline = 0;
    /// The runner waits for another request after the result, which saves starting CUDA or
    /// importing PyTorch again.
    bool more = false;

    bool isTimed() const { return !replay || !replay->interprets; }
};

struct Device {
    std::string id; ///< `cpu` or `cuda:N`.
    std::string name;
    std::string architecture;
    std::int64_t totalBytes = 0;
    std::optional<std::int64_t> freeBytes;
    std::map<std::string, std::string> versions;
    std::int64_t l2Bytes = 0;
    bool hasScaledProducts = false; ///< Its cuBLASLt is new enough for block scales.

    bool isCpu() const { return id == "cpu"; }
    Card card() const;
};

/// What a run takes of a GPU's memory. A workspace is unknown until the GPU is.
struct Memory {
    std::int64_t tensorBytes = 0;
    std::int64_t flushBytes = 0;
    std::optional<std::int64_t> productBytes = 0;     ///< cuBLAS's and cuBLASLt's workspace.
    std::optional<std::int64_t> convolutionBytes = 0; ///< cuDNN's, for its first choices.
    /// Left free for what the driver and the libraries take for themselves.
    std::int64_t reserveBytes = 0;
    bool ownAttention = false; ///< cuDNN has no plan for its attention, so our plain kernel runs.

    bool isKnown() const { return productBytes && convolutionBytes; }
    std::int64_t workspaceBytes() const
    {
        return productBytes.value_or(0) + convolutionBytes.value_or(0);
    }
    std::int64_t peakBytes() const { return tensorBytes + flushBytes + workspaceBytes(); }
    std::int64_t neededBytes() const { return peakBytes() + reserveBytes; }
};

struct Check {
    bool passed = false;
    /// The largest difference from the reference over the larger of that element's magnitude and
    /// the root mean square of its slice. Unknown where an element is missing, or is not finite on
    /// one side.
    std::optional<double> maxRelativeError;
    double tolerance = 0;
    std::vector<Notice> scope; ///< What was compared.
    /// Which of `zeros`, `constant` and `input` would have passed in place of the output.
    std::vector<std::string> blindTo;
    Notice fault; ///< The one reason why the check failed. Its code is empty if it passed.
};

/// One kernel of a breakdown.
struct KernelTime {
    std::string name;
    double launches = 0; ///< How often one call of the work launches it.
    double meanNs = 0;   ///< The mean time of one launch.
    /// These are known where the profiler tells them, and all launches agree.
    std::optional<int> block, dynamicSharedBytes;
};

struct Hello {
    int protocol = protocolVersion;
    std::string version;
};
struct Devices {
    std::vector<Device> devices;
    Notice whyNoGpu; ///< It also says what to do, and is empty where a GPU is listed.
};
/// A phase is also a sign of life: a runner that stays silent for too long counts as hung.
struct Phase {
    Stage stage = Stage::Preparing;
    Blame blame = Blame::Workload; ///< Whose fault a crash or a hang is from now on.
};
struct Sample {
    double ns = 0;
    bool throttled = false;
    bool baseline = false; ///< It timed the baseline, and not the candidate.
};
struct Tensor {
    std::string name, dtype;
    Shape shape;
};
/// What one call of a user's own problem takes, gives and does.
struct Survey {
    std::vector<Tensor> inputs, outputs;
    std::vector<std::string> operators; ///< PyTorch's operators, each once.
    /// The work of this operator cannot be counted. The rest holds only while this is empty.
    std::string unknownOperator;
    double bytes = 0, flops = 0;
    std::string precision; ///< The type of the narrowest matrix product, such as `bf16`.
};
/// What a replayed problem was really given.
struct Inputs {
    Sizes sizes; ///< The whole numbers that its file sets, in lower case.
    std::vector<Shape> shapes;
    std::optional<Survey> survey;
};
struct Warning {
    Notice notice;
};
struct Result {
    Device device;
    std::optional<Check> check; ///< A copy has none.
    /// What varies between runs, such as clocks. Only what the driver told is present.
    std::map<std::string, double> conditions;
    std::vector<Notice> notes;   ///< Choices that the libraries made.
    bool fellBack = false;       ///< A library could not use its usual method.
    std::int64_t bytesMoved = 0; ///< The least that one trial reads and writes.
    /// By how much the GPU's free memory had fallen at the last trial.
    std::optional<std::int64_t> usedBytes;
    Timer timer = Timer::Events; ///< It differs from the request's if that is not installed.
    bool emulated = false;       ///< Floats of 8 or 4 bits were multiplied in 16.
    /// The reported code passes its problem's own check, and not ours.
    bool failsOurCheck = false;
    std::vector<KernelTime> kernels; ///< In the order of their first launch.
};
/// The end of one of a suite's cases. The samples since the last one are its own.
struct CaseResult : Result {};

/// What `ncu --csv` prints of a profile: the raw page, the details, and the stalls of the SASS.
struct ProfilePages {
    std::string raw, details, source;
};

struct Failure {
    Status status = Status::RuntimeError;
    Notice notice;
    Blame blame = Blame::Workload;
};

using Message = std::variant<Hello, Devices, Phase, Sample, Warning, Result, Failure, Device,
                             Inputs, Memory, CaseResult, MachineCode, ProfilePages>;

/// The key among a result's conditions for what was overwritten before each trial.
inline constexpr const char *flushKey = "flush_bytes";
// The keys among a result's conditions under which a calibration reports.
inline constexpr const char *copyRateKey = "copy_bytes_per_second";
inline std::string productRateKey(const std::string &arithmetic)
{
    return "product_" + arithmetic + "_flops_per_second";
}

class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The sentences in English, with semicolons between them.
std::string textOf(const std::vector<Notice> &notices);

/// These give one line, without its newline.
std::string encode(const Request &request);
std::string encode(const Message &message);
/// Throws Error.
Request decodeRequest(std::string_view line);
/// Gives nothing for a line that is not a message of ours, such as a library's log. Throws Error
/// for a message that is damaged.
std::optional<Message> decodeMessage(std::string_view line);

/// The words for an enumeration's values, in order, as the wire and the command line spell them.
template <typename Enum> const std::vector<std::string> &wordsFor();

template <typename Enum> const std::string &toWord(Enum value)
{
    return wordsFor<Enum>()[static_cast<std::size_t>(value)];
}

template <typename Enum> std::optional<Enum> fromWord(std::string_view word)
{
    const std::vector<std::string> &words = wordsFor<Enum>();
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (words[i] == word)
            return static_cast<Enum>(i);
    }
    return std::nullopt;
}

template <> const std::vector<std::string> &wordsFor<Command>();
template <> const std::vector<std::string> &wordsFor<Form>();
template <> const std::vector<std::string> &wordsFor<Schedule>();
template <> const std::vector<std::string> &wordsFor<DataType>();
template <> const std::vector<std::string> &wordsFor<Cache>();
template <> const std::vector<std::string> &wordsFor<Timer>();
template <> const std::vector<std::string> &wordsFor<Tf32>();
template <> const std::vector<std::string> &wordsFor<Status>();
template <> const std::vector<std::string> &wordsFor<Stage>();
template <> const std::vector<std::string> &wordsFor<Blame>();
template <> const std::vector<std::string> &wordsFor<Profiling>();

} // namespace ks::wire
