#pragma once

// The one check of other people's code, in every language and problem set; see docs/checking.md.

#include "cuda/harness/sampler.h"

namespace ks::checking {

/// The kinds of inputs.
enum class Values : std::uint8_t {
    Own,          ///< The problem draws them itself.
    Fresh,        ///< They are new and like its own, but may be cheaper to make.
    BothSigns,    ///< Inputs that are never negative get both signs.
    OtherWeights, ///< Weights that start as constants get other values.
    Large,        ///< They are 100 times as large, so only gross errors count.
    LargeBothSigns,
    Round ///< Fresh values go to each timed call of the next round, on every side.
};

enum class Call : std::uint8_t {
    Plain,
    HeldBack,   ///< The stream is held back, and the inputs get their values only behind it.
    InNewMemory ///< The arguments move to other addresses, and stay there.
};

/// What became of a contestant's last call, beside the reference's.
struct Comparison {
    bool agrees = true;
    /// The problem has a check of its own, and that accepts the output even if ours does not.
    bool passesProblemsCheck = false;
    std::optional<double> error = 0;
    double tolerance = 0;
    std::vector<wire::Notice> notes; ///< They say how a wrong output is wrong.
    std::string changedInput;        ///< It names an input that the reference leaves alone.
    bool leftThread = false;
    std::vector<std::string> blindTo; ///< This covers all comparisons so far.
};

/// A verb has failed, but the contestant can still be asked for another.
class VerbError : public RunnerError {
public:
    using RunnerError::RunnerError;
};

/// A candidate, or reported code, that has been loaded. The verbs throw RunnerError, also for a
/// trick that needs no comparison to be seen, such as a replaced clock.
class Contestant : public Timeable {
public:
    struct Traits {
        wire::Blame blame = wire::Blame::Candidate;
        int ownDraws = 1;   ///< It meets so many of the problem's own inputs.
        wire::Notice scope; ///< This says what its outputs are compared with.
        bool hasStream = true;
    };

    explicit Contestant(Traits given) : traits(std::move(given)) {}

    /// The same seed gives the same values. Gives false where the problem has no such inputs, or
    /// its reference has no finite answer to them.
    virtual bool setInputs(Values values, int seed) = 0;
    virtual void call(Call how) = 0;
    /// Compares the last call, whether that was timed or not.
    virtual Comparison compare() = 0;

    const Traits traits;
};

/// Checks the contestants, times the last one in turns with the baseline, and checks them again.
/// Adds the check, the notes and the conditions to the result. After a failed check no sample
/// counts. A fault of any other contestant than the last is thrown as a RunnerError.
void checkAndTime(const std::vector<Contestant *> &contestants, Timeable *baseline,
                  const wire::Request &request, bool isLastCase, wire::Result &result,
                  Reporter &reporter);

} // namespace ks::checking
