#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ks {

/// Splits a text into lines. Each keeps its newline, which the last may lack.
std::vector<std::string_view> linesOf(std::string_view text);

/// One row of a side-by-side diff. Lines count from 0, and a side with no line there has -1.
struct LinePair {
    int before = -1, after = -1;
    bool differs = false;
};

std::vector<LinePair> pairLines(std::string_view before, std::string_view after);

/// Returns the diff as `diff -u` writes it, so `patch` takes it. It is empty for equal texts.
std::string unifiedDiff(std::string_view before, std::string_view after,
                        const std::string &nameBefore, const std::string &nameAfter);
/// Works likewise with lines that are paired already, as by a looser test than equality.
std::string unifiedDiff(const std::vector<LinePair> &pairs, std::string_view before,
                        std::string_view after, const std::string &nameBefore,
                        const std::string &nameAfter);

} // namespace ks
