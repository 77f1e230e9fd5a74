#pragma once

#include "cuda/wire/notice.h"
#include "models/base/text.h"

#include <variant>

namespace ks {

/// Something that a rerun has to tell the user, as a code with arguments. inWords() in
/// present/rerun/wordings.cpp has the sentence for each code.
struct Fact {
    // clang-format off
    enum Code : std::uint8_t {
        // These carry a text or a notice of the runner, or join their arguments.
        Verbatim, FromRunner, Sentences, List,
        // The user's options, files and machines are wrong.
        BadSize, SecondRange, BadRange, NoSuchCase, DumpOfSeveralCases, NoSuchEngine,
        OptionsNeedTorch, CudaNeedsNative, OptionsNeedNative, Unreadable, Unwritable, NotCuda,
        NotPython, NoEntryPoint, NoStoredSource, BadTargetName, LocalIsReserved, NoPrefix,
        BadRunnerPath, JobsNeedScheduler, NotSource, TooMuchSource, OutsideFolder, NoSuchProblem,
        NotOneRecipe, NotAProblemFile, RecipeNeedsCuda, ProblemNeedsTorch, BenchAgain, Compiles,
        // No recipe is certain to do what the workload does.
        NoWorkload, NoOperation, NoRecipeForNetwork, NoRecipeForFamily, HowToAddRecipe,
        ProblemIsGone, ImpossibleSizes, CasesDiffer, UnknownAggregation, SizeNotStated,
        OtherTensors, OtherAxes, TensorNotStated, OtherTensor, UnknownFigure, OtherOutputs,
        WordMissing, Quantised, WordUnexplained, InPlace, OtherLayout,
        // A replay cannot run, or not yet.
        NotAProblem, Not32Bits, NotOwnModel, UnknownFile, UnknownScore, CannotReplay,
        SourceNotPublic, SourceNotPython, SourceAbsent, ProblemMissing, SourceMissing,
        InputsMissing, InputsTooLarge, ConsentMissing, ReferenceStandsIn, NoPython,
        // The rerun broke off.
        TimeLimitPassed, OutOfMemory, OtherAnswer, IncompleteResult, ReportedCodeFailed,
        DidNotStart, SeveralRunners, DamagedMessage, EndlessLine, OtherVersion, NoLogin, Silent,
        LastWords, NoRunnerThere, NotReached, ConnectionLost, SlurmOutOfMemory, StoppedFromOutside,
        Killed, Crashed, EndedEarly, StatusIs, NotRanked, CandidateCrashed,
        // These label the entries of a plan.
        RecipeLabel, NotYourRecipeLabel, EmulatedLabel, AttentionLabel, WorkLabel, OperatorsLabel,
        OutputLabel, ProblemLabel, CodeLabel, FromLabel, CheckoutLabel, NeedsLabel, TimedOnLabel,
        SandboxLabel, ProblemFilesLabel,
        // These describe a plan.
        CpuReference, FromFile, AssumesExpression, AssumesWholeBlocks, EmulatedHere, MayBeEmulated,
        OwnAttention, CudnnAttention, EitherAttention, NewestWorkspaces, WorkspacesOf, LeastMoved,
        Moved, CpuShrinks, CpuRunsWhole, AsReported, Reference, ReferenceInstead, FileBy,
        AtRevision, ProblemOf, AmdGpu, AnyPython, Sandboxed, NotSandboxed, CpuRunsOwn,
        Interprets,
    };
    // clang-format on

    template <typename... Arguments>
    Fact(Code given, const Arguments &...values) : code(given), arguments{argument(values)...}
    {
    }
    /// Carries a name, a path, or a sentence that another layer has already worded.
    Fact(QString verbatim = {}) : text(std::move(verbatim)) {}
    Fact(wire::Notice said) : code(FromRunner), notice(std::move(said)) {}

    bool isEmpty() const { return code == Verbatim && text.isEmpty(); }
    bool operator==(const Fact &) const = default;

    Code code = Verbatim;
    std::vector<Fact> arguments;
    QString text;
    wire::Notice notice;

private:
    template <typename Value> static Fact argument(const Value &value)
    {
        if constexpr (std::is_arithmetic_v<Value>)
            return QString::number(value);
        else if constexpr (std::is_convertible_v<Value, std::string_view>)
            return toQString(value);
        else
            return value;
    }
};

/// Holds a value, or the reason why there is none. It stands in for C++23's std::expected.
template <typename Value, typename Error = Fact> class [[nodiscard]] Expected {
public:
    Expected(Value value) : m_content(std::move(value)) {}
    Expected(Error error) : m_content(std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    Value &operator*() { return std::get<0>(m_content); }
    const Value &operator*() const { return std::get<0>(m_content); }
    Value *operator->() { return &**this; }
    const Value *operator->() const { return &**this; }
    const Error &error() const { return std::get<1>(m_content); }

private:
    std::variant<Value, Error> m_content;
};

} // namespace ks
