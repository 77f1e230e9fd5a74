#pragma once

#include "models/rerun/queue/queue_state.h"
#include "models/rerun/result/outcome.h"
#include "models/store/library/own_kernels.h"

namespace ks {

/// Puts a rerun that is evidence into the library, and a candidate's baseline beside it. Returns
/// the cause of a failure.
QString keepRerun(const RerunTask &task, const RerunOutcome &outcome, const QString &note = {});

/// Returns a kernel that a candidate's file is, as the window lists it.
OwnKernel kernelFor(const RerunTask &task, const Candidate &candidate);
/// Returns the cause of a failure.
QString rememberKernelOf(const RerunTask &task, const OwnKernel &kernel);

/// Fills in a queue's item from its outcome, and keeps the rerun if the queue keeps results.
/// Returns the cause of a failure.
QString recordRerun(QueueItem &item, const RerunOutcome &outcome, const QueueState &state);

} // namespace ks
