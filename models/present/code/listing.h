#pragma once

// The files of a kernel in one column, with what changed and with messages at their lines.

#include "models/present/code/syntax.h"

namespace ks {

struct CodeListing {
    enum class Mark : std::uint8_t { None, Added, Removed, Gap, Heading, Message };
    struct Row {
        int number = 0; ///< Lines count from 1. A row that is no line of a file has 0.
        Mark mark = Mark::None;

        bool isChange() const { return mark != Mark::None && mark < Mark::Heading; }
        bool operator==(const Row &) const = default;
    };

    ShownCode code;
    std::vector<Row> rows; ///< There is one for each of the code's lines.
    int added = 0, removed = 0;
};

/// The name and the text of each file. The first is the one that includes or imports the others.
using NamedSources = std::vector<std::pair<std::string, std::string>>;

/// Lists `after`, as a diff from `before` unless that is empty. Each of the messages that names a
/// file and a line, as compilers and the worker do, stands under that line.
CodeListing listingOf(const NamedSources &before, const NamedSources &after,
                      const QStringList &messages);
/// Returns whether any of the messages is about a line of that file.
bool isMentionedIn(const QStringList &messages, const std::string &name);

} // namespace ks
