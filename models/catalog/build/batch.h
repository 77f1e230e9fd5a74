#pragma once

// A reader turns each piece of a file into a Batch of records, which the CatalogBuilder merges.

#include "models/base/diagnostic.h"
#include "models/base/measurement.h"
#include "models/catalog/standing.h"
#include "models/catalog/storage/text_store.h"
#include "models/manifest/digest.h"
#include "models/manifest/types.h"

#include <unordered_map>

namespace ks {

/// The part of a record that every manifest has.
struct Record {
    Digest digest;
    /// This is empty if a file only described the manifest, as a saved page does.
    TextRef text;
    /// This replaces `text` for a manifest that comes with many runs and is stored only once.
    std::shared_ptr<const std::string> sharedText;
    std::string title;
    /// This is the digest that the file stated, if it differs from the content's.
    std::optional<Digest> wrongDigest;
};

struct OperationRecord : Record, OperationSpec {
    std::vector<std::string> tags;
};

struct WorkloadRecord : Record {
    std::optional<Workload> workload;
    // These hold what a saved page says about a workload whose manifest it lacks.
    std::string operationName;
    Case described;
};

struct ImplementationRecord : Record, Implementation {
    bool isReference = false;
    std::string slug; ///< Its name on KernelIndex's site.

    std::string project;
    std::string projectId; ///< Names a ProjectRecord, where `project` is not known yet.
};

struct EnvironmentRecord : Record, Environment {};

struct RunRecord : Record, RunSpec {
    std::size_t metadataHash = 0;
    qint64 line = 0;

    /// Whether the manifests that came with the run match its digests. Unset if none came.
    std::optional<bool> partsMatch;
    Flags flags;
    Evidence evidence = Evidence::Reported;
    std::optional<Digest> checked; ///< A local run names its report, or else its workload, here.
    std::uint32_t reportedRank = 0;
    std::int64_t publishedMs = 0;
    std::string siteId, sourceId, supersedesId;
    std::string statedKey; ///< Hex digits: all of a comparison key, or its start.
    std::vector<Remark> remarks;
};

struct ProjectRecord {
    std::string id, name;
};

struct SourceRecord {
    std::string slug, id, name, licence, attribution, url, terms;
};

struct ArtifactRecord {
    Digest digest;
    std::string mediaType, uri, licence;
};

struct Batch {
    TextStore texts;
    std::vector<RunRecord> runs;
    std::vector<OperationRecord> operations;
    std::vector<WorkloadRecord> workloads;
    std::vector<ImplementationRecord> implementations;
    std::vector<Record> protocols;
    std::vector<EnvironmentRecord> environments;
    std::vector<ProjectRecord> projects;
    std::vector<SourceRecord> sources;
    std::vector<ArtifactRecord> artifacts;
    std::unordered_map<Digest, TextRef> embedded;
    std::int64_t servingRuns = 0;
    std::int64_t manifestsChecked = 0;
};

} // namespace ks
