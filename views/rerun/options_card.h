#pragma once

#include "models/rerun/plan/options.h"
#include "models/session/workspace.h"
#include "views/style/card.h"

class QCheckBox;
class QComboBox;

namespace ks {

class CaseChooser;
class KernelBar;
class MethodBox;

/// Every choice about a rerun but its device: the code, the timer, the cases and the sizes.
class OptionsCard : public CardFrame {
    Q_OBJECT

public:
    OptionsCard(Workspace &workspace, QWidget *parent);

    /// Returns the choices for the session's place.
    Expected<RerunOptions> options() const;
    void offerCasesOf(const std::optional<Run> &run);
    void offerSandbox(bool offers);
    KernelBar *kernel() const { return m_kernel; }

Q_SIGNALS:
    void changed();
    void methodChosen();

private:
    RerunSession &m_session;
    MethodBox *m_method;
    QComboBox *m_timer;
    CaseChooser *m_cases;
    KernelBar *m_kernel;
    QCheckBox *m_sandbox;
};

} // namespace ks
