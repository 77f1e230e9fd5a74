#pragma once

#include "models/catalog/catalog.h"
#include "models/manifest/types.h"

namespace ks {

/// Drops the vendor's name from a GPU's name.
QString briefGpuName(QString name);

template <typename Type> Type typed(const Catalog &catalog, TextRef manifest)
{
    JsonParser parser;
    return Type::of(parser.parse(catalog.manifests.read(manifest)));
}

/// Parses the manifest of one of the catalog's entries into its type.
template <typename Entry> auto manifestOf(const Catalog &catalog, const Entry &entry)
{
    return typed<typename Entry::Type>(catalog, entry.manifest);
}

/// Returns an empty operation where its manifest is not loaded.
Operation operationOf(const Catalog &catalog, const WorkloadEntry &workload);
/// Returns the work of each case that the workload's figure counts.
std::span<const Work> scoredWorkOf(const Catalog &catalog, const WorkloadEntry &workload);

/// One row of a catalog, with its references followed. The catalog must outlive it.
class Run {
public:
    Run(const Catalog &catalog, Row row) : m_catalog(&catalog), m_row(row) {}

    const Catalog &catalog() const { return *m_catalog; }
    Row row() const { return m_row; }
    /// Returns a null string for id 0, which stands for unknown.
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
    /// Returns 0 for a run that is not ranked.
    std::uint32_t rank() const { return runs().rank[m_row]; }
    std::uint32_t reportedRank() const { return runs().reportedRank[m_row]; }
    /// Returns 0 if the time is unknown.
    std::int64_t observedMs() const { return runs().observedMs[m_row]; }
    bool passed() const { return m_catalog->strings[runs().status[m_row]] == "passed"; }

    bool isLocal() const { return evidence() == Evidence::Local; }
    bool isPublished() const { return runs().siteId[m_row] != 0; }
    /// Returns whether the run stands for a kernel's launches in a profile.
    bool isProfiled() const;
    bool isInLibrary() const { return !libraryFile().isEmpty(); }
    /// Returns an empty string if the run is not in the user's library.
    QString libraryFile() const;
    /// Returns the engines that can rerun this run.
    EngineBits engineBits() const { return workload().engines | implementation().engines; }
    QStringList engines() const;
    /// Returns those that apply of `local`, a status other than `passed`, and the flags' codes.
    QStringList badges() const;

    QString operationName() const { return text(workload().operationName); }
    QString implementationName() const { return text(implementation().title); }
    /// Drops the operation's name, which some sources append to the implementation's.
    QString briefImplementationName() const;
    /// Prefixes a local run's name with "local: ", for places where no column says so.
    QString markedName() const { return (isLocal() ? "local: " : "") + briefImplementationName(); }
    QString gpu() const { return text(environment().gpu); }
    /// Names the GPU, or else the processor, with the device index and the rank in a job.
    QString machine() const;
    /// This is machine() without the vendor's name.
    QString briefGpu() const { return briefGpuName(machine()); }
    /// Returns the commit that was measured, or an empty string if the file states none.
    QString commit() const;
    /// Returns the workload's axes, or the size of its suite, in the user's language.
    QString workloadLabel() const;
    /// Returns the workload's axes, and then the others that its operation fixes.
    std::vector<Axis> axes() const;
    /// Returns the models that the operation is tagged with, if its manifest is loaded.
    QStringList models() const;
    QString maker() const { return text(implementation().maker()); }
    /// Returns the name, without the folder, of the file that the run was first read from.
    QString fileName() const;
    QString filePath() const { return m_catalog->files[runs().file[m_row]].path; }
    QString status() const { return text(runs().status[m_row]); }
    QString externalId() const;
    /// Returns KernelIndex's own id for the run, or an empty string if it is unknown.
    std::string_view siteId() const { return m_catalog->siteIds[runs().siteId[m_row]]; }

    std::optional<double> value() const;
    /// Returns the primary value if it is a time.
    std::optional<double> nanoseconds() const;
    /// Returns the value divided by that of the group's leader, if the run is ranked.
    std::optional<double> timesBest() const;
    /// Returns nullopt if the work or the GPU's peaks are unknown.
    std::optional<Floor> floor() const;
    /// Returns the floor divided by the run's time, if the run passed.
    std::optional<double> shareOfLimit() const;
    /// Returns the workload's FLOPs or bytes per second, if the run passed.
    std::optional<double> rateOf(double Work::*amount) const;
    std::span<const Work> scoredWork() const { return scoredWorkOf(*m_catalog, workload()); }
    std::span<const Row> groupMembers() const { return group().members.of(m_catalog->order); }
    /// Says what sets the run's group apart from any others that look the same, or is empty.
    QString describeVariant() const;
    /// Returns the reasons why the run has no rank, or an empty list if it has one.
    QStringList exclusions() const;

    std::vector<std::string> remarks(Remark::Topic topic) const;
    QStringList files() const;
    std::string manifestText() const { return m_catalog->manifests.read(runs().manifest[m_row]); }
    /// Returns the operation's reference code, if a file held its text. Nothing here runs it.
    std::string referenceCode() const;
    // These read a stored manifest, so they are not for use on every row.
    RunManifest manifest() const { return typed<RunManifest>(*m_catalog, runs().manifest[m_row]); }
    Measurement measurement() const { return manifest().measurement; }
    template <typename Entry> auto manifestOf(const Entry &entry) const
    {
        return ks::manifestOf(*m_catalog, entry);
    }
    Operation operation() const { return operationOf(*m_catalog, workload()); }

private:
    const RunColumns &runs() const { return m_catalog->runs; }

    const Catalog *m_catalog;
    Row m_row;
};

/// Returns all groups of the run's workload, including the run's own.
std::span<const Group> groupsOfWorkload(const Run &run);
/// Returns all runs of the run's workload, in the catalog's order.
std::span<const Row> runsOfWorkload(const Run &run);
/// Returns the first run of a group, which is the leader if any run is ranked.
inline Run firstRunOf(const Catalog &catalog, const Group &group)
{
    return {catalog, catalog.order[group.members.first]};
}

/// Returns the best rival implementation's value divided by the leader's, if both exist.
std::optional<double> marginOf(const Group &group);

std::optional<Row> rowWithDigest(const Catalog &catalog, const Digest &digest);
/// The runs that an ID names: a digest, the start of one, an external id or KernelIndex's own id.
Rows findRuns(const Catalog &catalog, const QString &id);

} // namespace ks
