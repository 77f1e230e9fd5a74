#pragma once

#include "models/rerun/plan/plan.h"

#include <QToolButton>

namespace ks {

/// Chooses which of a suite's cases to rerun. It is hidden for a single workload.
class CaseChooser : public QToolButton {
    Q_OBJECT

public:
    explicit CaseChooser(QWidget *parent);

    /// The choice lasts as long as the workload stays the same.
    void offerCasesOf(const std::optional<Run> &run);
    /// Empty for those that the score counts.
    std::vector<int> chosenCases() const;

Q_SIGNALS:
    void chosen();

private:
    void showChoice();

    Digest m_workload;
};

} // namespace ks
