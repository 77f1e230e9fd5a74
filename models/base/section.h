#pragma once

#include <QString>
#include <algorithm>
#include <vector>

namespace ks {

/// Labelled lines of plain text under a title.
struct Section {
    struct Entry {
        QString label; ///< Empty for a sentence that stands alone.
        QString text;

        bool operator==(const Entry &) const = default;
    };

    QString title;
    std::vector<Entry> entries;
    bool decidesGroup = false; ///< Runs that differ in this section are never ranked together.
    bool isCode = false;       ///< Its entries are lines of a program, whose spaces count.

    /// Leaves out an entry that has no text, or that is there already.
    void add(const QString &label, const QString &text)
    {
        const Entry entry{label, text};
        if (!text.isEmpty() && std::ranges::find(entries, entry) == entries.end())
            entries.push_back(entry);
    }
};

} // namespace ks
