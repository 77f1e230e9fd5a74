#pragma once

// The source of implementations and of problems' references; see docs/source.md.

#include "models/import/problem_set.h"
#include "models/store/fetch/download.h"

namespace ks {

/// Empty texts are unknown.
struct SourceCode {
    QString fileName, language, licence, attribution, attributionUrl;
    QString origin; ///< The address or the file that it came from.
    std::string content;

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

/// From what was kept, or from a checkout. Its content has the digest that the manifest states.
SourceOrNot sourceOf(const Run &run, const QStringList &checkouts);
/// The problem's own code.
SourceOrNot referenceOf(const Run &run, const QStringList &checkouts);

/// The code of a candidate of the user's, from its entry in the library or from an export that was
/// made with it.
std::optional<SourceCode> candidateSourceOf(const Run &run);

/// Nothing where it was never kept, or its file has been damaged since.
std::optional<SourceCode> keptSource(const std::string &digest);
/// Gives the cause of a failure.
QString keepSource(const SourceCode &code);
/// Whether the catalog says where the site has it.
bool canFetchSource(const Run &run);
/// Downloads it from KernelIndex's site, checks it and keeps it. Blocks, and throws FetchError.
SourceCode fetchSource(const Run &run, const FetchOptions &options);

/// Whether the user has agreed, when asked, to run what has this digest.
bool isAgreed(const Digest &digest);
void rememberAgreement(const Digest &digest);

} // namespace ks
