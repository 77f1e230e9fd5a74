#pragma once

#include "models/rerun/plan/fact.h"

#include <nlohmann/json_fwd.hpp>

namespace ks {

/// The title of a candidate's implementation is this, and then the file's name.
inline constexpr const char *candidateTitle = "Candidate ";

/// A file of the user's that solves a problem: CUDA for a recipe, or Python in the form that the
/// problem's source asks for.
struct Candidate {
    std::string name;
    std::string source;

    static Expected<Candidate> read(const QString &path);

    bool isCuda() const
    {
        return QString::fromStdString(name).endsWith(".cu", Qt::CaseInsensitive);
    }
    QString title() const;
};

/// Returns the manifest of an implementation, without its operation.
nlohmann::json manifestOfCode(const QString &title, const std::string &source, const char *symbol,
                              const char *language = "python");

} // namespace ks
