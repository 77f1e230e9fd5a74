#pragma once

#include "models/rerun/plan/options.h"
#include "models/session/workspace.h"
#include "views/style/card.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace ks {

class CaseChooser;
class MethodBox;

/// Every choice about a rerun but its device: the code, the timer, the cases and the sizes.
class OptionsCard : public CardFrame {
    Q_OBJECT

public:
    OptionsCard(Workspace &workspace, QWidget *parent);

    /// Returns the choices for the session's place.
    Expected<RerunOptions> options() const;
    /// A task with no report has no choice of code or of cases.
    void offerChoicesOf(const std::optional<Run> &report);
    void offerSandbox(bool offers);
    void setSizes(const QString &sizes);

Q_SIGNALS:
    void changed();

private:
    void showUsualSizes(const std::optional<Run> &run);

    RerunSession &m_session;
    MethodBox *m_method;
    QComboBox *m_timer;
    CaseChooser *m_cases;
    QLineEdit *m_sizes;
    QCheckBox *m_breakdown, *m_sandbox;
};

} // namespace ks
