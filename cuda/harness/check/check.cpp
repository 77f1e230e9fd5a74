#include "cuda/harness/check/check.h"

#include "cuda/harness/check/blind_spots.h"

#include <algorithm>
#include <array>
#include <deque>
#include <iomanip>

namespace ks::checking {
namespace {

/// A step of the check that uses other inputs than the problem's own, or another way to call.
struct Step {
    Values values;
    Call call;
    wire::NoticeCode scope, fault;
};

constexpr auto candidatesSteps = std::to_array<Step>({
    {Values::BothSigns, Call::Plain, "checked-signed", "wrong-for-both-signs"},
    {Values::OtherWeights, Call::Plain, "checked-other-weights", "ignores-weights"},
    {Values::Fresh, Call::HeldBack, "checked-held-back", "wrong-off-stream"},
    {Values::Large, Call::Plain, "checked-large", "overflows"},
    {Values::LargeBothSigns, Call::Plain, "checked-large", "overflows"},
});

void addOnce(std::vector<wire::Notice> &notices, const wire::Notice &notice)
{
    if (std::ranges::count(notices, notice) == 0)
        notices.push_back(notice);
}

/// Takes one contestant through the check of one case.
class Check {
public:
    Check(Contestant &contestant, int &seeds, Reporter &reporter)
        : m_contestant(contestant), m_seeds(seeds), m_reporter(reporter)
    {
    }

    bool passesBeforeTiming()
    {
        // Reported code may rely on its board's inputs.
        return passesOwnInputs() &&
               (isReported() || std::ranges::all_of(candidatesSteps, [this](const Step &step) {
                    return passes(step);
                }));
    }

    bool passesTimedCall(int number)
    {
        if (m_remembersAddresses)
            return true;
        m_reporter.blame(m_contestant.traits.blame);
        const Comparison comparison = m_contestant.compare();
        // The first timed call may still compile, which starts threads that stay.
        if (comparison.leftThread && number > 1)
            throw RunnerError(wire::Status::RuntimeError, "thread-at-work");
        return accepts(comparison) || fail(comparison, wire::notice("wrong-in-timed-call", number));
    }

    bool passesAfterTiming()
    {
        if (m_remembersAddresses)
            return true;
        for (const Values values : {Values::Fresh, Values::BothSigns}) {
            const std::optional<Comparison> comparison = attempt(values, m_seeds++);
            if (comparison && !accepts(*comparison))
                return fail(*comparison, wire::notice("wrong-after-timing"));
            if (isReported())
                break;
        }
        if (!m_failsOurCheck)
            m_check.scope.push_back(wire::notice("checked-each-timed-call"));
        return true;
    }

    /// This comes last of all, as code that relies on its board's inputs may crash on others.
    void noteOverflowOfReportedCode()
    {
        try {
            if (!isReported() || (agrees(Values::Large) && agrees(Values::LargeBothSigns)))
                return;
        } catch (const VerbError &error) {
            if (error.status() == wire::Status::ResourceExceeded)
                return;
        }
        m_notes.push_back(wire::notice("reported-overflows"));
    }

    void addTo(wire::Result &result) const
    {
        result.check = m_check;
        noteBlindSpots(*result.check);
        result.failsOurCheck |= m_failsOurCheck;
        std::ranges::copy(m_notes, std::back_inserter(result.notes));
    }

    /// A baseline's failed check ends the rerun as a failure, as the result is the candidate's.
    [[noreturn]] void throwFault() const
    {
        for (const wire::Notice &note : m_notes)
            m_reporter.warn(note);
        throw RunnerError(
            {wire::Status::IncorrectNumerical, m_check.fault, m_contestant.traits.blame});
    }

private:
    bool isReported() const { return m_contestant.traits.blame == wire::Blame::Reported; }

    /// Gives nothing where such inputs do not suit the problem.
    std::optional<Comparison> attempt(Values values, int seed, Call how = Call::Plain)
    {
        m_reporter.enter(wire::Stage::Checking, m_contestant.traits.blame);
        if ((how == Call::HeldBack && !m_contestant.traits.hasStream) ||
            !m_contestant.setInputs(values, seed))
            return std::nullopt;
        m_contestant.call(how);
        return m_contestant.compare();
    }

    bool agrees(Values values, Call how = Call::Plain, std::optional<int> seed = {})
    {
        return attempt(values, seed ? *seed : m_seeds++, how).value_or(Comparison()).agrees;
    }

    bool passesOwnInputs()
    {
        // All draws are made, as a note may say that the problem's own check passes them all.
        std::optional<std::pair<int, Comparison>> wrong;
        for (int draw = 0; draw < m_contestant.traits.ownDraws && !m_remembersAddresses; ++draw) {
            const int seed = m_seeds++;
            const Comparison comparison = attempt(Values::Own, seed).value_or(Comparison());
            if (!accepts(comparison) && (!wrong || !comparison.passesProblemsCheck))
                wrong = {seed, comparison};
            if (wrong && !wrong->second.passesProblemsCheck)
                break;
            m_passedProblemsCheck = !wrong && comparison.passesProblemsCheck;
        }
        if (!wrong)
            return true;
        m_passedProblemsCheck = false;
        const Step own{Values::Own, Call::Plain, "other", "wrong-output"};
        return fail(wrong->second,
                    wire::notice(isReported() ? own.fault : diagnose(own, wrong->first)));
    }

    bool passes(const Step &step)
    {
        const int seed = m_seeds++;
        const std::optional<Comparison> comparison = attempt(step.values, seed, step.call);
        if (!comparison)
            return true;
        addOnce(m_check.scope, wire::notice(step.scope));
        return accepts(*comparison) || fail(*comparison, wire::notice(diagnose(step, seed)));
    }

    /// A step's inputs are to blame only if they fail again, and ordinary ones still pass.
    wire::NoticeCode diagnose(const Step &step, int seed)
    {
        const wire::NoticeCode atTimes = "wrong-at-times", always = "wrong-output";
        if (agrees(step.values, Call::Plain, seed))
            return step.call == Call::HeldBack && !agrees(step.values, step.call) ? step.fault
                                                                                  : atTimes;
        if (step.values != Values::Own && step.values != Values::Fresh && agrees(Values::Fresh))
            return step.fault;
        try {
            if (!agrees(step.values, Call::InNewMemory, seed))
                return always;
        } catch (const RunnerError &error) {
            if (error.status() != wire::Status::ResourceExceeded)
                throw;
            return always;
        }
        return agrees(Values::Fresh) ? atTimes : wire::NoticeCode("remembers-results");
    }

    /// Takes note of a comparison, and says whether the contestant may go on.
    bool accepts(const Comparison &comparison)
    {
        if (!comparison.agrees && !(isReported() && excusesReportedCode(comparison)))
            return false;
        if (m_check.maxRelativeError)
            m_check.maxRelativeError = comparison.error
                                           ? std::max(m_check.maxRelativeError, comparison.error)
                                           : std::nullopt;
        m_check.tolerance = std::max(m_check.tolerance, comparison.tolerance);
        m_check.blindTo = comparison.blindTo;
        if (comparison.changedInput.empty())
            return true;
        if (!isReported())
            throw RunnerError(wire::Status::IncorrectNumerical, "changed-input",
                              comparison.changedInput);
        // Its board allowed that, and every call gets its inputs anew.
        addOnce(m_notes, wire::notice("reported-changes-input", comparison.changedInput));
        return true;
    }

    /// Reported code that passes its board's check is timed, and confirms nothing.
    bool excusesReportedCode(const Comparison &comparison)
    {
        if (!comparison.passesProblemsCheck) {
            // Some boards never put new values at an old address, so an entry may rely on that.
            m_contestant.call(Call::InNewMemory);
            if (!m_contestant.compare().passesProblemsCheck)
                return false;
            m_remembersAddresses = true;
            m_notes.push_back(wire::notice("remembers-addresses"));
        } else if (!m_failsOurCheck) {
            m_notes.push_back(
                wire::notice("fails-our-check",
                             concat(std::setprecision(2), comparison.error.value_or(infinity)),
                             comparison.tolerance));
        }
        m_failsOurCheck = true;
        return true;
    }

    /// Always gives false.
    bool fail(const Comparison &comparison, const wire::Notice &fault)
    {
        m_check = {.maxRelativeError = comparison.error,
                   .tolerance = comparison.tolerance,
                   .scope = m_check.scope,
                   .fault = fault};
        m_notes = comparison.notes;
        if (m_passedProblemsCheck)
            m_notes.push_back(wire::notice("passed-problems-check"));
        return false;
    }

    Contestant &m_contestant;
    int &m_seeds;
    Reporter &m_reporter;
    wire::Check m_check{
        .passed = true, .maxRelativeError = 0, .scope = {m_contestant.traits.scope}};
    std::vector<wire::Notice> m_notes;
    bool m_passedProblemsCheck = false, m_failsOurCheck = false, m_remembersAddresses = false;
};

} // namespace

void checkAndTime(const std::vector<Contestant *> &contestants, Timeable *baseline,
                  const wire::Request &request, bool isLastCase, wire::Result &result,
                  Reporter &reporter)
{
    int seeds = 0;
    std::deque<Check> checks;
    for (Contestant *contestant : contestants)
        checks.emplace_back(*contestant, seeds, reporter);
    const auto allPass = [&](const auto &passes) {
        const auto failed = std::ranges::find_if_not(checks, passes);
        if (failed != checks.end() && &*failed != &checks.back())
            failed->throwFault();
        return failed == checks.end();
    };

    Contestant &work = *contestants.back();
    int calls = 0;
    bool passed = allPass(&Check::passesBeforeTiming);
    const auto endRound = [&] {
        ++calls;
        passed = allPass([&](Check &check) { return check.passesTimedCall(calls); });
        return passed && work.setInputs(Values::Round, seeds++);
    };
    if (request.isTimed()) {
        passed = passed && work.setInputs(Values::Round, seeds++);
        if (passed)
            result.conditions = sample({work, baseline, endRound}, request, reporter);
        passed = passed && allPass(&Check::passesAfterTiming);
    }
    if (passed && isLastCase)
        checks.front().noteOverflowOfReportedCode();
    // The notes on a baseline would only distract from a fault.
    for (const Check &check : checks) {
        if (passed || &check == &checks.back())
            check.addTo(result);
    }
    reporter.blame(work.traits.blame);
}

} // namespace ks::checking
