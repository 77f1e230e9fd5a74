#pragma once

#include "models/catalog/build/batch.h"
#include "models/import/collect/part_memo.h"
#include "models/import/limits.h"
#include "models/import/loader/fingerprint.h"
#include "models/import/text/json_text.h"

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <unordered_set>

namespace ks {

/// What a reader needs to know beyond the text.
struct ReadContext {
    QString path;
    QString kernelBenchFolder; ///< A checkout that the user named, if any.
    bool inLibrary = false;
    int kernelBenchLevel = 0;     ///< The level of evaluation files, if the user gave it.
    QString kernelBenchPrecision; ///< The precision of timing files, if the user gave it.
    bool packsTexts = true;
    PartMemo *parts = nullptr; ///< If null, each part is hashed anew.
};

/// The outcome of reading a piece of a file.
struct ReadResult {
    Batch batch;
    std::vector<Diagnostic> diagnostics;
    std::int64_t unlisted = 0; ///< Counts the diagnostics beyond the limit for one file.
    Severity worstUnlisted = Severity::Note;
    std::int64_t faults = 0; ///< Counts errors, and JSON values in no known format.
    /// These lines have valid JSON in no known format. A file with nothing else is unrelated.
    std::vector<qint64> foreignLines;
    bool isJson = false;
    QString advice;              ///< Says what to do about a known tool's file that cannot be read.
    std::int64_t recognised = 0; ///< Counts values in a known format, usable or not.
    /// This is the line at which the last JSON value is cut off: 0 if whole, unset if none.
    std::optional<qint64> cutOffAt;
    QStringList sideFiles; ///< The canonical paths of other files that the reader used.
    /// The result depends on these other paths, whether or not they exist. The cache checks them.
    QList<PathStamp> consulted;
    bool outOfMemory = false;
};

/// Checks and hashes the manifests that a reader gives it, and turns them into records. Each task
/// has its own collector, so no locks are needed.
class Collector {
public:
    explicit Collector(ReadContext context) : m_context(std::move(context))
    {
        batch().texts.setPacking(m_context.packsTexts);
    }

    const ReadContext &context() const { return m_context; }
    ReadResult &result() { return m_result; }
    Batch &batch() { return m_result.batch; }
    /// Returns the line that diagnostics are reported at.
    qint64 line() const { return m_line; }
    void setLine(qint64 line) { m_line = line; }
    void report(Severity severity, const QString &field, const QString &cause);

    /// Reports a message about the file as a whole, with no line.
    void reportOnFile(Severity severity, const QString &cause);
    /// Reports that the JSON ends at this line, and that the whole records before it were read.
    void reportCutOffJson(qint64 line);
    /// Readers stop once this is true, and the loader tells the user.
    bool hasTooManyFaults() const { return m_result.faults > limits::faults; }

    /// Lets pieces of this text be parsed without a copy, unless they reach its last bytes.
    void setWholeText(std::string_view text) { m_whole = text; }
    /// Returns a missing value, and reports nothing, if the text is not JSON.
    JsonValue tryParse(TextPiece piece);
    /// As tryParse(), but reports a syntax error. The value is valid until the next call.
    JsonValue parse(TextPiece piece);
    /// Says why tryParse() has failed.
    void reportSyntax(TextPiece piece);

    /// Reports a key that an object has twice: programs disagree on which of the two counts.
    /// Manifests are checked when they are added, so this is for what surrounds them.
    bool hasDistinctKeys(JsonValue object, const QString &field);

    /// Adds a manifest of any kind. Returns its record, which is valid until the next one is added,
    /// or null if it is unusable or its kind has no record. `field` is its path in the file's JSON.
    /// A `stated` digest that is not the manifest's is reported. `isPart` marks a manifest that may
    /// come with other runs too.
    Record *add(JsonValue json, const QString &field, JsonValue stated = {}, bool isPart = false);
    /// Adds `{run, protocol, environment}`. Only the run is required, and its `implementation`,
    /// `workload` and `operation` may be there too.
    RunRecord *addBundle(JsonValue bundle, const QString &field, JsonValue statedDigest = {});
    /// As add(), but reports a manifest of another kind and returns null for it.
    Record *addOfKind(Kind kind, JsonValue json, const QString &field, JsonValue stated = {});

    /// Adds a manifest that a reader has made, as add() does.
    Record *addMade(const nlohmann::json &manifest, const QString &field);
    /// Adds a manifest that a reader has made for many runs, and hashes it only once.
    Digest addShared(const nlohmann::json &manifest);
    struct Added {
        std::vector<Digest> digests;
        QString title; ///< The title of the last manifest.
    };
    /// As addShared(), for manifests that many files share. `key` has all that they are made of, so
    /// they are made only for the first file.
    const Added &addOnce(const QString &key,
                         const std::function<std::vector<nlohmann::json>()> &make);
    /// Keeps a text that manifests name by its digest, such as raw samples.
    Digest embed(std::string_view text);

private:
    Record *addRecord(Kind kind, JsonValue json, const Digest &digest);
    bool isOfKind(Kind kind, JsonValue json, const QString &field);
    /// Adds the manifest at `key` of a bundle, and returns whether it has the wanted digest.
    bool addPart(Kind kind, JsonValue json, const QString &bundle, const char *key,
                 const Digest &wanted);

    ReadContext m_context;
    ReadResult m_result;
    JsonParser m_parser;
    JsonParser m_madeParser; ///< A second parser, as m_parser's value is still in use.
    std::unordered_map<std::string, Digest> m_shared;
    std::unordered_map<QString, Added> m_addedOnce;
    qint64 m_line = 0;
    std::string_view m_whole;
    std::unordered_set<const PartMemo::Part *> m_addedParts;
};

} // namespace ks
