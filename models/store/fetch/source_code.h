#pragma once

// The source of implementations and of problems' references; see docs/source.md.

#include "models/import/problem_set.h"
#include "models/store/fetch/download.h"

namespace ks {

/// An empty string in any of these fields means unknown.
struct SourceCode {
    QString fileName, language, licence, attribution, attributionUrl;
    QString origin; ///< The address or the file that it came from.
    std::string content;
    wire::SourceFiles neighbours; ///< Only a candidate of the user's has these.

    Digest digest() const { return Digest::of({content}); }
    bool isPython() const { return ks::isPython(language.toStdString(), fileName.toStdString()); }
};

/// Why there is no code to show, and what would change that.
struct NoSource {
    QString reason;
    bool canBeFetched = false;
    const ProblemSet *missingProblems = nullptr;
};

using SourceOrNot = std::variant<SourceCode, NoSource>;

/// Returns the run's source from the store or a checkout, checked against the manifest's digest.
SourceOrNot sourceOf(const Run &run, const QStringList &checkouts);
/// Returns the problem's reference code.
SourceOrNot referenceOf(const Run &run, const QStringList &checkouts);

/// Returns the code of a user's candidate, from its entry in the library or from an export that
/// includes it.
std::optional<SourceCode> candidateSourceOf(const Run &run);

/// Returns the one text as which a candidate's neighbours are stored, and which has its manifest's
/// `treeDigest`.
std::string textOfNeighbours(const wire::SourceFiles &neighbours);

/// Returns nullopt if the source was never stored, or its file has been damaged since.
std::optional<SourceCode> keptSource(const std::string &digest);
/// Stores the source under its digest. Returns the cause of a failure, or an empty string.
QString keepSource(const SourceCode &code);
/// Returns whether the catalog says where KernelIndex's site has the run's source.
bool canFetchSource(const Run &run);
/// Downloads the source from KernelIndex's site, checks and stores it. Blocks; throws FetchError.
SourceCode fetchSource(const Run &run, const FetchOptions &options);

/// Returns whether the user has agreed to run the code with this digest.
bool isAgreed(const Digest &digest);
void rememberAgreement(const Digest &digest);

} // namespace ks
