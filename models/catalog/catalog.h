#pragma once

#include "models/base/diagnostic.h"
#include "models/base/measurement.h"
#include "models/catalog/limits.h"
#include "models/catalog/standing.h"
#include "models/catalog/storage/column.h"
#include "models/catalog/storage/string_pool.h"
#include "models/catalog/storage/text_store.h"
#include "models/manifest/digest.h"
#include "models/manifest/types.h"

#include <memory>
#include <span>
#include <unordered_map>

namespace ks {

class RecipeBook;

using Row = std::uint32_t;
using Rows = std::vector<Row>;
/// A position in one of the catalog's tables.
using Index = std::uint32_t;

/// A bit for each of Catalog::engineNames.
using EngineBits = std::uint8_t;

/// Something that runs point at. Each digest that a run names has an entry, loaded or not.
struct Entity {
    Digest digest;
    TextRef manifest;
    StringId title = 0;
};

struct Axis {
    StringId name = 0;
    std::int64_t value = 0;
};

struct TensorEntry {
    StringId name = 0, dtype = 0, shape = 0;
};

/// A part of one of the catalog's flat lists.
struct Slice {
    std::uint32_t first = 0, count = 0;

    template <typename List> auto of(const List &all) const
    {
        return std::span(all.data() + first, count);
    }
};

struct OperationEntry : Entity {
    using Type = Operation;

    StringId family = 0;
    // Each of these three is a list of words, separated by spaces.
    StringId tags = 0;   ///< KernelIndex's tags, except those that name a model.
    StringId models = 0; ///< The tags that name a model, without `model:`.
    StringId dtypes = 0; ///< The dtypes of the inputs.
    Slice constants;     ///< Axes that the operation fixes, which its workloads need not repeat.
};

struct WorkloadEntry : Entity {
    using Type = Workload;

    std::optional<Index> operation;
    StringId operationName = 0;
    StringId family = 0;
    StringId label = 0;  ///< Its axes, or the size of a suite.
    StringId dtypes = 0; ///< Separated by spaces.
    Slice axes, tensors;
    std::uint32_t suiteCases = 0;
    std::uint32_t firstCase = 0; ///< Where a suite's cases start in Catalog::caseAxes.
    EngineBits engines = 0;      ///< The engines that can rerun any run of this workload.
    ScoreRule scoreRule = ScoreRule::Last;
    Work work; ///< For a suite, this is the work of the last case.
    /// This holds each case's work, if the score counts several cases and their work is known.
    Slice caseWork;
};

struct ImplementationEntry : Entity {
    using Type = Implementation;

    StringId project = 0, revision = 0;
    StringId author = 0, licence = 0, language = 0;
    StringId slug = 0;        ///< Its name on KernelIndex's site, in `siteIds`.
    bool hasSource = false;   ///< The manifest states the digest of the source code.
    bool isReference = false; ///< The manifest says that this is a problem's reference code.
    EngineBits engines = 0;   ///< The engines that can run this exact code.

    /// Returns the author, or else the project, which on a leaderboard names the submitter.
    StringId maker() const { return author != 0 ? author : project; }
};

struct ProtocolEntry : Entity {
    using Type = Protocol;
};

struct EnvironmentEntry : Entity {
    using Type = Environment;

    StringId gpu = 0; ///< The product with its form factor, where that is known.
    StringId architecture = 0;
    StringId processor = 0;  ///< What a file that names no GPU says about its host.
    StringId device = 0;     ///< It reads as `device 1, rank 3`, and leaves out a 0.
    bool namesQueue = false; ///< `formFactor` names a job queue, so the card's form is unknown.
    const Datasheet *datasheet = nullptr;
};

struct SourceEntry {
    StringId slug = 0, name = 0, licence = 0, attribution = 0, url = 0, terms = 0;
};

struct ArtifactEntry {
    StringId mediaType = 0, uri = 0, licence = 0;
};

/// Runs that may be ranked against each other.
struct Group {
    std::optional<Digest> key; ///< Unknown without the workload's manifest.
    Slice members;             ///< A slice of Catalog::order, by rank, with unranked runs last.
    std::uint32_t ranked = 0;
    /// Groups with the same operation, axes and GPU are numbered from 1. A lone group has 0.
    std::uint32_t variant = 0;
    /// These are the lowest value, and the lowest of any implementation that has no run in the
    /// first rank. Each is 0 if there is none.
    std::array<double, 2> best{};
};

struct InputFile {
    QString path;
    std::int64_t runs = 0;
    bool named = false; ///< The user named the file, and not just its folder.
    bool inLibrary = false;
    bool unrelated = false;
    bool failed = false; ///< Nothing could be read from it.
    bool cutOff = false;
    std::int64_t entryChangedMs = 0; ///< When a library entry's folder last changed.
};

/// One list for each property, indexed by Row. 0 stands for unknown in counts, ranks and times.
struct RunColumns {
    Column<Digest> digest;
    Column<TextRef> manifest;
    Column<Index> workload, implementation, protocol, environment, metric, source, file;
    Column<double> value; ///< NaN where there is none.
    Column<std::int64_t> samples, observedMs, publishedMs;
    Column<StringId> valueStatistic, status;
    Column<StringId> externalId, siteId; ///< Each has its own string pool.
    Column<std::uint32_t> reportedRank;
    Column<Evidence> evidence;
    // These can change for a run when others are added.
    std::vector<Index> group;
    std::vector<std::uint32_t> rank;
    std::vector<Flags> flags;
};

/// Says where the rows and workloads start that were just added to an earlier catalog.
struct Additions {
    Row firstRow = 0;
    Index firstWorkload = 0;
};

/// Everything that is loaded. Built once by a CatalogBuilder, then shared and never changed.
/// A new member also goes into models/store/cache/catalog_file.cpp.
struct Catalog : std::enable_shared_from_this<Catalog> {
    RunColumns runs;
    std::vector<OperationEntry> operations;
    std::vector<WorkloadEntry> workloads;
    std::vector<ImplementationEntry> implementations;
    std::vector<ProtocolEntry> protocols;
    std::vector<EnvironmentEntry> environments;
    std::vector<Metric> metrics;
    std::vector<SourceEntry> sources;
    std::vector<Group> groups;
    Column<Axis> axes;
    Column<TensorEntry> tensors;
    Column<Work> caseWork;
    Column<Slice> caseAxes;
    std::unordered_map<Digest, ArtifactEntry> artifacts;
    /// Locates, in `manifests`, the texts that manifests name by digest and that have no own file.
    std::unordered_map<Digest, TextRef> embedded;
    /// Lists every run: the groups by operation, workload and GPU, and each group by rank.
    Rows order;

    // These are maps and not columns, as few runs have an entry.
    std::unordered_map<Row, std::vector<Remark>> remarks;
    std::unordered_map<Row, std::vector<Index>> furtherFiles;
    /// The local runs, under the digest of the run that each checked.
    std::unordered_map<Digest, Rows> reruns;

    StringPool strings, externalIds, siteIds;
    /// Holds each string's position in sorted order. It is empty for a catalog that sorts quickly.
    std::vector<std::uint32_t> textPositions;
    TextStore manifests;

    // openCollection() sets these two.
    std::vector<QString> engineNames; ///< Empty if the engines were not asked what they can rerun.
    /// The recipes are those that existed when the collection was opened.
    std::shared_ptr<const RecipeBook> recipes;

    std::vector<InputFile> files;
    std::vector<QString> sideFiles; ///< Files read to explain others, such as definitions.
    std::vector<Diagnostic> diagnostics;
    std::int64_t manifestsChecked = 0;
    std::int64_t servingRuns = 0;
    std::int64_t unrelatedFiles = 0;

    /// Returns an empty string if no embedded text has that digest.
    std::string embeddedText(std::string_view digest) const
    {
        const auto found = embedded.find(Digest::parse(digest).value_or(Digest()));
        return found == embedded.end() ? std::string() : manifests.read(found->second);
    }
    Row size() const { return static_cast<Row>(runs.digest.size()); }

    /// Returns an empty catalog, or a copy of `original`. A large catalog is later freed on a
    /// thread of its own, as that takes a while.
    static std::shared_ptr<Catalog> make(const Catalog *original = nullptr);
};

using CatalogPtr = std::shared_ptr<const Catalog>;

} // namespace ks
