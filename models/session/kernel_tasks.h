#pragma once

// Leads from one of the user's kernels to what is measured, and back.

#include "models/present/rerun/kernel_report.h"
#include "models/rerun/queue/queue_state.h"
#include "models/rerun/starter/starting_files.h"

namespace ks {

/// Makes the file a kernel for the task, and remembers that. A file that does not exist yet is
/// written as a start in that language.
Expected<OwnKernel> startKernel(const RerunTask &task, const QString &path,
                                KernelLanguage language);

/// Puts the kernel's task into the request, and its files as they are now. The request's catalog is
/// searched for its report first.
Expected<QueueState> withKernel(QueueState request, const OwnKernel &kernel);
/// Writes a new starting file in the kernel's language, and returns a sentence on what happened.
QString startAgain(const OwnKernel &kernel, const CatalogPtr &catalog);

/// Describes the kernel's files as they are now, if no version has them or `last` came to nothing.
std::optional<KernelReport::Attempt> attemptAt(const OwnKernel &kernel, const Catalog &catalog,
                                               const RerunOutcome *last);

/// Deletes its versions, their baselines and its record, and leaves its files. Returns the cause of
/// a failure.
QString removeKernel(const OwnKernel &kernel, const Catalog &catalog);

} // namespace ks
