#pragma once

#include <QString>
#include <nlohmann/json_fwd.hpp>
#include <string>

namespace ks {

/// Starts the title of a candidate's implementation. The file's name follows.
inline constexpr const char *candidateTitle = "Candidate ";

/// A file of the user's that solves a problem: CUDA for a recipe, or Python in the form that the
/// problem's source asks for.
struct Candidate {
    std::string name;
    std::string source;

    /// Throws PlanError.
    static Candidate read(const QString &path);

    bool isCuda() const
    {
        return QString::fromStdString(name).endsWith(".cu", Qt::CaseInsensitive);
    }
    QString title() const;
};

/// Of an implementation, without its operation.
nlohmann::json manifestOfCode(const QString &title, const std::string &source, const char *symbol,
                              const char *language = "python");

} // namespace ks
