#pragma once

#include "cuda/recipe/parse/recipe.h"
#include "models/base/diagnostic.h"
#include "models/manifest/digest.h"

#include <QStringList>
#include <unordered_map>

namespace ks {

/// The user's recipes and the bundled ones, by what they reproduce.
class RecipeBook {
public:
    struct Entry {
        const Recipe *recipe = nullptr;
        const RecipeTarget *target = nullptr;
        bool isUsers = false;
    };

    static const std::vector<Recipe> &bundled();
    /// Users keep their own in `recipes` in the data folder.
    static QString userFolder();
    /// Returns that folder and its recipe files, for watching.
    static QStringList userPaths();

    /// Reads that folder anew. A recipe with a mistake is left out, and becomes a diagnostic.
    RecipeBook();
    RecipeBook(const RecipeBook &) = delete;
    RecipeBook &operator=(const RecipeBook &) = delete;

    const std::vector<Diagnostic> &diagnostics() const { return m_diagnostics; }
    const std::vector<Recipe> &users() const { return m_users; }
    /// Returns the recipes that name this operation, and then those for its family. The user's come
    /// first in both.
    std::vector<Entry> candidates(const Digest &operation, std::string_view title,
                                  std::string_view family) const;
    /// Returns the recipes for a known problem.
    std::vector<Entry> candidates(const Digest &operation) const
    {
        return candidates(operation, {}, {});
    }

private:
    void readUserFile(const QString &path);
    void index(const std::vector<Recipe> &recipes, bool areUsers);

    std::vector<Recipe> m_users;
    std::vector<Diagnostic> m_diagnostics;
    std::unordered_map<Digest, std::vector<Entry>> m_byDigest;
    std::map<std::string, std::vector<Entry>, std::less<>> m_byTitle, m_byFamily;
};

} // namespace ks
