#pragma once

#include "models/catalog/catalog.h"
#include "models/manifest/types.h"

namespace ks {

/// Without the maker's name.
QString briefGpuName(QString name);

template <typename Type> Type typed(const Catalog &catalog, TextRef manifest)
{
    JsonParser parser;
    return Type::of(parser.parse(catalog.manifests.read(manifest)));
}

/// The manifest of one of the catalog's entries, in its type.
template <typename Entry> auto manifestOf(const Catalog &catalog, const Entry &entry)
{
    return typed<typename Entry::Type>(catalog, entry.manifest);
}

/// One row of a catalog, with its references followed. The catalog must outlive it.
class Run {
public:
    Run(const Catalog &catalog, Row row) : m_catalog(&catalog), m_row(row) {}

    const Catalog &catalog() const { return *m_catalog; }
    Row row() const { return m_row; }
    /// A null string for what is unknown.
    QString text(StringId id) const;

    const Digest &digest() const { return runs().digest[m_row]; }
    const WorkloadEntry &workload() const { return m_catalog->workloads[runs().workload[m_row]]; }
    const ImplementationEntry &implementation() const
    {
        return m_catalog->implementations[runs().implementation[m_row]];
    }
    const ProtocolEntry &protocol() const { return m_catalog->protocols[runs().protocol[m_row]]; }
    const EnvironmentEntry &environment() const
    {
        return m_catalog->environments[runs().environment[m_row]];
    }
    const SourceEntry &source() const { return m_catalog->sources[runs().source[m_row]]; }
    const Group &group() const { return m_catalog->groups[runs().group[m_row]]; }
    const Metric &metric() const { return m_catalog->metrics[runs().metric[m_row]]; }
    Flags flags() const { return runs().flags[m_row]; }
    Evidence evidence() const { return runs().evidence[m_row]; }
    /// 0 for a run that is not ranked.
    std::uint32_t rank() const { return runs().rank[m_row]; }
    std::uint32_t reportedRank() const { return runs().reportedRank[m_row]; }
    /// 0 where it is unknown.
    std::int64_t observedMs() const { return runs().observedMs[m_row]; }
    bool passed() const { return m_catalog->strings[runs().status[m_row]] == "passed"; }

    bool isLocal() const { return evidence() == Evidence::Local; }
    bool isPublished() const { return runs().siteId[m_row] != 0; }
    /// Whether it stands for a kernel's launches in a profile.
    bool isProfiled() const;
    bool isInLibrary() const { return !libraryFile().isEmpty(); }
    /// Empty for a run that the user's library does not hold.
    QString libraryFile() const;
    /// Those that know how to rerun it.
    EngineBits engineBits() const { return workload().engines | implementation().engines; }
    QStringList engines() const;
    /// `local`, a status other than `passed`, and the codes of its flags.
    QStringList badges() const;

    QString operationName() const { return text(workload().operationName); }
    QString implementationName() const { return text(implementation().title); }
    /// Without the operation's name, which some sources append to it.
    QString briefImplementationName() const;
    /// For where no column says that a run is local.
    QString markedName() const { return (isLocal() ? "local: " : "") + briefImplementationName(); }
    QString gpu() const { return text(environment().gpu); }
    /// The GPU, or else the processor, and which device and rank of a job it is.
    QString machine() const;
    /// This is machine() without the maker's name.
    QString briefGpu() const { return briefGpuName(machine()); }
    /// The commit that was measured. It is empty where the file states none.
    QString commit() const;
    /// The workload's axes, or the size of its suite, in the user's language.
    QString workloadLabel() const;
    /// The workload's axes, and then the others that its operation fixes.
    std::vector<Axis> axes() const;
    /// Of the operation, where its manifest is loaded.
    QStringList models() const;
    QString maker() const { return text(implementation().maker()); }
    /// Of the file that it was first read from, without the folder.
    QString fileName() const;
    QString filePath() const { return m_catalog->files[runs().file[m_row]].path; }
    QString status() const { return text(runs().status[m_row]); }
    QString externalId() const;
    /// KernelIndex's own id; empty where it is unknown.
    std::string_view siteId() const { return m_catalog->siteIds[runs().siteId[m_row]]; }

    std::optional<double> value() const;
    /// The primary value, where it is a time.
    std::optional<double> nanoseconds() const;
    /// The value over that of the group's leader, for a ranked run.
    std::optional<double> timesBest() const;
    /// Nothing where the work or the GPU's peaks are unknown.
    std::optional<Floor> floor() const;
    /// The floor over the time, for a run that passed.
    std::optional<double> shareOfLimit() const;
    /// The floor's FLOPs or bytes over the time, in seconds, for a run that passed.
    std::optional<double> rateOf(double Work::*amount) const;
    /// The work of each case that its figure counts.
    std::span<const Work> scoredWork() const;
    std::span<const Row> groupMembers() const { return group().members.of(m_catalog->order); }
    /// What tells its group from others that look the same; empty where there are none.
    QString describeVariant() const;
    /// Why the run has no rank; empty where it has one.
    QStringList exclusions() const;

    std::vector<std::string> remarks(Remark::Topic topic) const;
    QStringList files() const;
    std::string manifestText() const { return m_catalog->manifests.read(runs().manifest[m_row]); }
    /// The operation's reference implementation, where a file held its text. It is never run.
    std::string referenceCode() const;
    // These read a stored manifest, so they are not for use on every row.
    RunManifest manifest() const { return typed<RunManifest>(*m_catalog, runs().manifest[m_row]); }
    Measurement measurement() const { return manifest().measurement; }
    template <typename Entry> auto manifestOf(const Entry &entry) const
    {
        return ks::manifestOf(*m_catalog, entry);
    }
    /// Empty where its manifest is not loaded.
    Operation operation() const;

private:
    const RunColumns &runs() const { return m_catalog->runs; }

    const Catalog *m_catalog;
    Row m_row;
};

/// The groups of the run's workload, its own among them.
std::span<const Group> groupsOfWorkload(const Run &run);
/// The runs of those groups, in the catalog's order.
std::span<const Row> runsOfWorkload(const Run &run);
/// The first run of a group, which leads it if any is ranked.
inline Run firstRunOf(const Catalog &catalog, const Group &group)
{
    return {catalog, catalog.order[group.members.first]};
}

/// The best value of another implementation over the leader's, where there are both.
std::optional<double> marginOf(const Group &group);

std::optional<Row> rowWithDigest(const Catalog &catalog, const Digest &digest);
/// The runs that an ID names: a digest, the start of one, an external id or KernelIndex's own id.
Rows findRuns(const Catalog &catalog, const QString &id);

} // namespace ks
