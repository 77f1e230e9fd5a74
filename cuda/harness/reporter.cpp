#include "cuda/harness/reporter.h"

namespace ks {

void Reporter::enter(wire::Stage stage, wire::Blame blame)
{
    m_phase = {stage, blame};
    send(m_phase);
}

void Reporter::blame(wire::Blame blame)
{
    if (blame != m_phase.blame)
        enter(m_phase.stage, blame);
}

void Reporter::noteCompiling()
{
    const bool takesSamples =
        m_phase.stage == wire::Stage::Warmup || m_phase.stage == wire::Stage::Timing;
    enter(takesSamples ? m_phase.stage : wire::Stage::Compiling);
}

void Reporter::fail(wire::Failure failure) const
{
    // Code is not at fault for something that is unavailable here, such as a package or a timer.
    const bool excusesCode = failure.status == wire::Status::Unavailable;
    if (failure.blame == wire::Blame::Workload &&
        (m_phase.blame == wire::Blame::Machine || !excusesCode))
        failure.blame = m_phase.blame;
    send(failure);
}

} // namespace ks
