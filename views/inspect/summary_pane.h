#pragma once

#include "views/widgets/pane.h"

class QBoxLayout;
class QLabel;
class QProgressBar;
class QToolButton;

namespace ks {

class ChipRow;
class Fold;
class RichTextView;
class SheetView;

/// Shows the selected run's time and the few facts around it, and all the rest on request.
class SummaryPane : public Pane {
    Q_OBJECT

public:
    SummaryPane(Workspace &workspace, QWidget *parent);

    void toggleDetails();

private:
    void addSpeedOfLight(QBoxLayout *layout);
    void addButtons(QBoxLayout *layout);
    void refresh() override;
    void showDetails(const Run &run);
    QString describeRerun(const Run &run) const;

    QLabel *m_empty;
    QWidget *m_content;
    QLabel *m_title, *m_subtitle, *m_time, *m_timeNote;
    ChipRow *m_chips;
    QLabel *m_notices;
    QWidget *m_speedOfLight;
    QLabel *m_share;
    QProgressBar *m_bar;
    SheetView *m_floor, *m_cases;
    QLabel *m_casesNote;
    SheetView *m_facts;
    QToolButton *m_inside = nullptr, *m_diff = nullptr, *m_toRerun = nullptr;
    QLabel *m_rerunNote;
    RichTextView *m_details;
    Fold *m_fold;
};

} // namespace ks
