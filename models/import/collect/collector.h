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
    int kernelBenchLevel = 0;     ///< Of evaluations, where the user gave it.
    QString kernelBenchPrecision; ///< Of timing files, likewise.
    bool packsTexts = true;
    PartMemo *parts = nullptr; ///< Without one, each part is hashed anew.
};

/// The outcome of reading a piece of a file.
struct ReadResult {
    Batch batch;
    std::vector<Diagnostic> diagnostics;
    std::int64_t unlisted = 0; ///< Problems beyond those that a file may list.
    Severity worstUnlisted = Severity::Note;
    std::int64_t faults = 0; ///< Errors, and JSON that is nothing of ours.
    /// JSON that is valid but nothing of ours. Where a file holds only that, it is unrelated.
    std::vector<qint64> foreignLines;
    bool isJson = false;
    QString advice;              ///< For a file of a known tool that cannot be read.
    std::int64_t recognised = 0; ///< Values in a format of ours, whether or not they were usable.
    /// The line at which the last JSON value ends early, or 0 if it is whole. Nothing without one.
    std::optional<qint64> cutOffAt;
    QStringList sideFiles; ///< Other files that were read for it, by their canonical paths.
    /// All other files and folders, there or not, on which the result depends. A cache checks them.
    QList<PathStamp> consulted;
    bool outOfMemory = false;
};

/// Where every reader puts its manifests: they are checked and hashed here, and become records.
/// One for each task, so it needs no locks.
class Collector {
public:
    explicit Collector(ReadContext context) : m_context(std::move(context))
    {
        batch().texts.setPacking(m_context.packsTexts);
    }

    const ReadContext &context() const { return m_context; }
    ReadResult &result() { return m_result; }
    Batch &batch() { return m_result.batch; }
    /// The line that messages name.
    qint64 line() const { return m_line; }
    void setLine(qint64 line) { m_line = line; }
    void report(Severity severity, const QString &field, const QString &cause);

    /// A message about the file as a whole.
    void reportOnFile(Severity severity, const QString &cause);
    /// Readers stop then, and the loader says so.
    bool hasTooManyFaults() const { return m_result.faults > limits::faults; }

    /// Spares a copy of the pieces of this text that do not reach its last bytes.
    void setWholeText(std::string_view text) { m_whole = text; }
    /// A missing value, and no message, where the text is not JSON.
    JsonValue tryParse(TextPiece piece);
    /// Reports a syntax error and gives a missing value. Valid until the next call.
    JsonValue parse(TextPiece piece);
    /// Says why tryParse() has failed.
    void reportSyntax(TextPiece piece);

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

    /// Adds a manifest that a reader has made, as add() does.
    Record *addMade(const nlohmann::json &manifest, const QString &field);
    /// The same for one that many runs share, which is hashed only once.
    Digest addShared(const nlohmann::json &manifest);
    struct Added {
        std::vector<Digest> digests;
        QString title; ///< Of the last.
    };
    /// As addShared(), for manifests that many files share. `key` has all that they are made of, so
    /// they are made only for the first file.
    const Added &addOnce(const QString &key,
                         const std::function<std::vector<nlohmann::json>()> &make);
    /// Keeps a text that manifests name by its digest, such as raw samples.
    Digest embed(std::string_view text);

private:
    /// `isPart` is for a manifest that other runs may have beside them too.
    Record *add(JsonValue json, const QString &field, JsonValue stated, bool isPart);
    Record *addRecord(Kind kind, JsonValue json, const Digest &digest);
    bool isOfKind(Kind kind, JsonValue json, const QString &field);
    /// Gives whether it has the wanted digest. `key` is its place in the `bundle`.
    bool addPart(Kind kind, JsonValue json, const QString &bundle, const char *key,
                 const Digest &wanted);

    ReadContext m_context;
    ReadResult m_result;
    JsonParser m_parser;
    JsonParser m_madeParser; ///< The file's own value is still in use.
    std::unordered_map<std::string, Digest> m_shared;
    std::unordered_map<QString, Added> m_addedOnce;
    qint64 m_line = 0;
    std::string_view m_whole;
    std::unordered_set<const PartMemo::Part *> m_addedParts;
};

} // namespace ks
