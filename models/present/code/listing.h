#pragma once

// The files of a kernel in one column, with what changed and with messages at their lines.

#include "models/present/code/line_diff.h"
#include "models/present/code/syntax.h"
#include "models/rerun/run/inspection.h"

namespace ks {

struct CodeListing {
    enum class Mark : std::uint8_t { None, Added, Removed, Gap, Heading, Message };
    /// A line of source: its file's place among the listed ones, and its number.
    using Place = std::pair<int, int>;
    struct Row {
        int number = 0; ///< Lines count from 1. A row that is no line of a file has 0.
        Mark mark = Mark::None;
        /// A line of source has its own place, and an instruction those that it comes from.
        std::vector<Place> places;
        double stalled = 0; ///< This share of the kernel's stalls is at the row.
        QString help;

        bool isChange() const { return mark != Mark::None && mark < Mark::Heading; }
        bool operator==(const Row &) const = default;
    };

    ShownCode code;
    std::vector<Row> rows; ///< There is one for each of the code's lines.
    int added = 0, removed = 0;

    /// Appends the rows of a diff. In a block of changes, all the old lines come before the new.
    /// `addRow` gets a line's index on its own side.
    void addDiff(const std::vector<LinePair> &pairs, const std::function<void(int, Mark)> &addRow);
};

/// Lists `after`, as a diff from `before` unless that is empty. Each of the messages that names a
/// file and a line, as compilers and the worker do, stands under that line.
CodeListing listingOf(const NamedSources &before, const NamedSources &after,
                      const QStringList &messages);
/// Returns whether any of the messages is about a line of that file.
bool isMentionedIn(const QStringList &messages, const std::string &name);

} // namespace ks
