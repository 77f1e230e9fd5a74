#pragma once

#include "models/catalog/batch.h"
#include "models/import/json_text.h"
#include "models/manifest/manifest.h"

#include <map>

namespace ks {

/// What a reader needs to know beyond the text.
struct ReadContext {
    QString path;
    QString kernelBenchFolder; ///< A checkout that the user named, if any.
    bool inLibrary = false;
};

/// The outcome of reading a piece of a file.
struct Findings {
    Batch batch;
    std::vector<Problem> problems;
    /// JSON that is valid but nothing of ours. Where a file holds only that, it is unrelated.
    std::vector<qint64> foreignLines;
    bool isJson = false;
    std::int64_t recognised = 0; ///< Values in a format of ours, whether or not they were usable.
};

/// Where every reader puts its manifests: they are checked and hashed here, and become records.
/// One for each task, so it needs no locks.
class Collector {
public:
    explicit Collector(ReadContext context) : m_context(std::move(context)) {}

    const ReadContext &context() const { return m_context; }
    Findings &findings() { return m_findings; }
    Batch &batch() { return m_findings.batch; }
    /// The line that messages name.
    qint64 line() const { return m_line; }
    void setLine(qint64 line) { m_line = line; }
    void report(Severity severity, const QString &field, const QString &cause);

    /// A missing value, and no message, where the text is not JSON.
    JsonValue tryParse(TextPiece piece);
    /// Reports a syntax error and gives a missing value. Valid until the next call.
    JsonValue parse(TextPiece piece);

    /// Reports a key that an object has twice: programs disagree on which of the two counts.
    /// Manifests are checked when they are added, so this is for what surrounds them.
    bool hasDistinctKeys(JsonValue object, const QString &field);

    /// Adds a manifest of any kind. Gives its record, which is valid until the next one is added,
    /// or null where it is unusable or of a kind that has none. `field` is its place in the file's
    /// value. A `stated` digest that is not the manifest's is reported.
    Record *add(JsonValue json, const QString &field, JsonValue stated = {});
    /// Adds `{run, protocol, environment}`. Only the run is required, and its `implementation`,
    /// `workload` and `operation` may be there too.
    RunRecord *addBundle(JsonValue bundle, const QString &field, JsonValue statedDigest = {});
    /// As add(), but null, with a message, for a manifest of another kind.
    Record *addOfKind(Kind kind, JsonValue json, const QString &field, JsonValue stated = {});

private:
    Record *addRecord(const Manifest &manifest);
    bool addPart(Kind kind, JsonValue json, const QString &field, const Digest &wanted);

    ReadContext m_context;
    Findings m_findings;
    JsonParser m_parser;
    qint64 m_line = 0;
    std::map<std::pair<Digest, std::size_t>, TextRef> m_stored; ///< By digest and metadata.
};

} // namespace ks
