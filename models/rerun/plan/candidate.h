#pragma once

#include "cuda/wire/wire.h"
#include "models/rerun/plan/fact.h"

#include <nlohmann/json_fwd.hpp>

namespace ks {

/// The title of a candidate's implementation is this, and then the file's name.
inline constexpr const char *candidateTitle = "Candidate ";
inline constexpr const char *compiledReference = "torch.compile";

/// A file of the user's that solves a problem: CUDA, or Python in the form that the problem asks
/// for.
struct Candidate {
    std::string name;
    std::string source;
    wire::SourceFiles neighbours; ///< The files that the source includes or imports.
    QString path;                 ///< This is absolute, or empty for code that is in no file.

    static Expected<Candidate> read(const QString &path);

    bool isCuda() const
    {
        return QString::fromStdString(name).endsWith(".cu", Qt::CaseInsensitive);
    }
    bool usesTriton() const;
    QString title() const;
    /// Whether it is the reference under torch.compile, and so no work of the user's.
    bool isCompiledReference() const { return name == compiledReference; }
    /// Returns the manifest of its implementation, without its operation.
    nlohmann::json manifest(const char *symbol) const;
};

/// Returns the name that a candidate in Python defines for a problem of that form.
const char *entryPointOf(wire::Form form);
/// Names the files, with commas between them.
QString listOfNeighbours(const wire::SourceFiles &neighbours);

/// Returns the manifest of an implementation, without its operation.
nlohmann::json manifestOfCode(const QString &title, const std::string &source, const char *symbol,
                              const char *language = "python");

} // namespace ks
