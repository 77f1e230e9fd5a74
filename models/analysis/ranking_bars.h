#pragma once

#include "models/catalog/run.h"

namespace ks {

struct RankingBars {
    struct Bar {
        Row row = 0;
        QString label;
        double value = 0;
        bool selected = false;
    };

    Metric metric;
    std::vector<Bar> bars;

    /// The best `most` ranked runs of the run's group. Where it is not among them, it takes the
    /// last place.
    static RankingBars of(const Run &run, int most);
};

} // namespace ks
