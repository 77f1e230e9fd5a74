#pragma once

#include "models/present/plots/plot.h"

namespace ks {

/// Shows how a run's operation scales on its GPU, under its protocol.
class Sweep {
public:
    explicit Sweep(const Run &run);

    /// Returns the axes that vary. Those that vary alone come first, then those with most sizes.
    QStringList axes() const;
    /// Plots the value against one of those axes, with a line for each implementation.
    Plot plot(const QString &axis) const;

private:
    struct Choice {
        StringId axis = 0;
        std::size_t sizes = 0;
        bool othersHeld = false; ///< Several sizes have all other axes equal to the run's.
    };

    /// Returns the other axes in which a run differs from the selected one.
    std::vector<StringId> differences(const Run &other, StringId axis) const;
    std::vector<Series> linesAlong(const Choice &choice) const;

    Run m_run;
    Rows m_rows;
    std::vector<Choice> m_choices;
};

} // namespace ks
