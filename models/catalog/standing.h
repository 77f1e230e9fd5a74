#pragma once

// What is known about a run beyond its manifest.

#include <QFlags>
#include <QString>
#include <QStringList>
#include <array>
#include <optional>
#include <string>

namespace ks {

/// KernelIndex's levels from the weakest to the strongest, and one for a user's own rerun.
enum class Evidence : std::uint8_t { Reported, Reproducible, Verified, Replicated, Local };
/// The label under which a rerun's manifest names the run that it checked.
inline constexpr const char *checkedRunLabel = "kernelscope_checked_run";
/// A local run that had no report to check names the workload of its task under this label.
inline constexpr const char *taskLabel = "kernelscope_task";

enum class Flag : std::uint16_t {
    DigestMismatch = 1U << 0U,
    Retracted = 1U << 1U,
    Superseded = 1U << 2U,
    SizeUnconfirmed = 1U << 3U,
    ProblemChanged = 1U << 4U,
    BelowFloor = 1U << 5U,
    Noisy = 1U << 6U,
    Stale = 1U << 7U,
    ExcessiveSpeedup = 1U << 8U,
};
using Flags = QFlags<Flag>;
Q_DECLARE_OPERATORS_FOR_FLAGS(Flags)

inline constexpr std::array allFlags = {Flag::DigestMismatch,
                                        Flag::Retracted,
                                        Flag::Superseded,
                                        Flag::SizeUnconfirmed,
                                        Flag::ExcessiveSpeedup,
                                        Flag::ProblemChanged,
                                        Flag::BelowFloor,
                                        Flag::Noisy,
                                        Flag::Stale};
/// The window shows the date in place of this flag, as nearly every run has it.
inline constexpr Flag hiddenFlag = Flag::Stale;
inline constexpr int staleAfterDays = 180;

/// These return the codes that scripts and queries use, which are never translated.
const char *codeOf(Evidence evidence);
const char *codeOf(Flag flag);
QStringList codesOf(Flags flags);
QStringList evidenceCodes();
std::optional<Evidence> evidenceNamed(const QString &code);

QString explain(Evidence evidence);
QString explain(Flag flag);

/// Something that one file said about a run, in its own words.
struct Remark {
    enum class Topic : std::uint8_t {
        Notice,
        Artifact,
        Attestation,
        ComparisonKey, ///< The key as a page shows it, cut short.
        SiteId,        ///< The id as a page shows it, cut short.
        OtherManifest, ///< The same run with other metadata.
        // These are never exported.
        Note,
        Failure,
        Log,
        Counters ///< The digest of an embedded text with what a profiler has counted.
    };

    Topic topic = Topic::Notice;
    std::string text;

    bool operator==(const Remark &) const = default;
};

} // namespace ks
