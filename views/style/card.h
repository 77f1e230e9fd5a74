#pragma once

#include "models/present/figures.h"

#include <QWidget>

namespace ks {

/// A rounded box around a chart, a figure or a small table.
class CardFrame : public QWidget {
    Q_OBJECT

public:
    static constexpr int padding = 14;
    /// Cards keep this far from each other.
    static constexpr int gap = 12;

    using QWidget::QWidget;

    /// Any tone but Normal fills the card with a pale tint.
    void setTint(Tone tone);
    /// An outline in the accent's colour shows that what the card holds has the keyboard focus.
    void setOutlined(bool isOutlined);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tint = Tone::Normal;
    bool m_isOutlined = false;
};

} // namespace ks
