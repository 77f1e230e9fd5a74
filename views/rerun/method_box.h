#pragma once

#include "models/rerun/plan/options.h"

#include <QComboBox>

namespace ks {

/// Chooses the engine, the schedule or a candidate.
class MethodBox : public QComboBox {
    Q_OBJECT

public:
    explicit MethodBox(QWidget *parent);

    /// Reads a candidate's file anew, as the user edits it between reruns.
    Expected<RerunOptions> options() const;
    /// The path is empty unless a file of the user's is chosen.
    QString candidate() const
    {
        return currentIndex() == count() - 1 ? m_candidatePath : QString();
    }
    void chooseCandidate(const QString &path);

Q_SIGNALS:
    void chosen();

private:
    enum Choice : std::uint8_t { Closest, Unfused, Fused };

    void askForCandidate();

    QString m_candidatePath;
};

} // namespace ks
