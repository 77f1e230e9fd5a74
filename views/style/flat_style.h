#pragma once

#include <QProxyStyle>

namespace ks {

/// Draws every control flat, with rounded corners, in the theme's colours. A button or a combo box
/// with the property `primary` is filled, and one with `plain` has no frame.
class FlatStyle : public QProxyStyle {
    Q_OBJECT

public:
    static constexpr int radius = 6;
    static constexpr int cellPadding = 6;

    FlatStyle() : QProxyStyle("Fusion") {}

    static void drawCheckBox(QPainter *painter, const QRect &box, bool isTicked);

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                            QPainter *painter, const QWidget *widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption *option,
                         const QWidget *widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option,
                    const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override;
};

} // namespace ks
