#pragma once

#include "models/rerun/plan/options.h"

#include <QComboBox>

namespace ks {

/// Chooses the engine, the schedule or the reference.
class MethodBox : public QComboBox {
    Q_OBJECT

public:
    explicit MethodBox(QWidget *parent);

    RerunOptions options() const;

private:
    enum Choice : std::uint8_t { Closest, Unfused, Fused };
};

} // namespace ks
