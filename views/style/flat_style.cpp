#include "views/style/flat_style.h"

#include "views/style/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace ks {
namespace {

constexpr int arrowRoom = 16;
constexpr int scrollBarWidth = 10;

bool hasProperty(const QWidget *widget, const char *name)
{
    return widget && widget->property(name).toBool();
}

bool showsFocus(const QStyleOption *option)
{
    return option->state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void drawBox(QPainter *painter, const QRectF &rect, const QColor &fill, const QColor &edge,
             double radius = FlatStyle::radius)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(edge);
    painter->setBrush(fill);
    painter->drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

void drawStroke(QPainter *painter, const QPolygonF &points, const QColor &ink)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(ink, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(points);
    painter->restore();
}

void drawArrow(QPainter *painter, const QStyleOption *option, const QWidget *widget)
{
    const QPointF tip(option->rect.right() - (hasProperty(widget, "plain") ? 8 : 12),
                      option->rect.center().y() + 3);
    drawStroke(painter, {{tip + QPointF(-3.5, -3.5), tip, tip + QPointF(3.5, -3.5)}},
               colours().of(Tone::Quiet));
}

void drawButton(QPainter *painter, const QStyleOption *option, const QWidget *widget)
{
    const Colours &theme = colours();
    const bool isEnabled = option->state.testFlag(QStyle::State_Enabled);
    const bool isLit =
        isEnabled && option->state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken);
    QColor fill = isLit ? theme.window : theme.base, edge = theme.border;
    if (hasProperty(widget, "primary"))
        fill = edge = !isEnabled ? theme.line : isLit ? theme.accent.darker(112) : theme.accent;
    else if (option->state.testFlag(QStyle::State_On))
        fill = edge = theme.selection;
    else if (hasProperty(widget, "plain"))
        fill = edge = isLit ? theme.tinted(theme.muted, 0.2F) : Qt::transparent;
    if (showsFocus(option))
        edge = hasProperty(widget, "primary") ? theme.of(Tone::Normal) : theme.accent;
    drawBox(painter, option->rect, fill, edge);
}

/// Returns the option with the text's colour that suits the button.
template <typename Option> Option inked(const QStyleOption *option, const QWidget *widget)
{
    Option own = *static_cast<const Option *>(option);
    if (hasProperty(widget, "primary") && own.state.testFlag(QStyle::State_Enabled))
        own.palette.setColor(QPalette::ButtonText, colours().onAccent);
    return own;
}

void drawBottomLine(QPainter *painter, const QRect &rect, const QColor &ground)
{
    painter->fillRect(rect, ground);
    painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), colours().line);
}

/// Returns whether the widget is the list that drops from a combo box.
bool isChoiceList(const QWidget *widget)
{
    return widget && widget->inherits("QComboBoxListView");
}

} // namespace

void FlatStyle::drawCheckBox(QPainter *painter, const QRect &box, bool isTicked)
{
    const Colours &theme = colours();
    drawBox(painter, box, isTicked ? theme.accent : theme.base,
            isTicked ? theme.accent : theme.muted, 3);
    const auto at = [&](double x, double y) {
        return QPointF(box.left() + x * box.width(), box.top() + y * box.height());
    };
    if (isTicked)
        drawStroke(painter, {{at(0.26, 0.52), at(0.43, 0.7), at(0.75, 0.32)}}, theme.onAccent);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option,
                              QPainter *painter, const QWidget *widget) const
{
    const Colours &theme = colours();
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    switch (element) {
    case PE_PanelButtonCommand: drawButton(painter, option, widget); return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        drawCheckBox(painter, option->rect, option->state.testFlag(State_On));
        return;
    case PE_PanelLineEdit:
        if (!frame || frame->lineWidth == 0)
            break;
        drawBox(painter, option->rect, theme.base,
                option->state.testFlag(State_HasFocus) ? theme.accent : theme.border);
        return;
    case PE_Frame:
    case PE_FrameMenu: drawBox(painter, option->rect, Qt::transparent, theme.border, 0); return;
    case PE_FrameFocusRect:
        if (option->state.testFlag(State_KeyboardFocusChange) &&
            !(widget && widget->inherits("QPushButton")))
            drawBox(painter, option->rect, Qt::transparent, theme.accent, 3);
        return;
    case PE_PanelStatusBar:
        painter->fillRect(option->rect.adjusted(0, 0, 0, 1 - option->rect.height()), theme.line);
        return;
    case PE_FrameTabWidget:
        painter->fillRect(option->rect.adjusted(0, 1, 0, 2 - option->rect.height()), theme.line);
        return;
    case PE_PanelScrollAreaCorner: painter->fillRect(option->rect, option->palette.base()); return;
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem: return;
    default: break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const Colours &theme = colours();
    const QRect &rect = option->rect;
    switch (element) {
    case CE_PushButtonLabel: {
        const auto own = inked<QStyleOptionButton>(option, widget);
        QProxyStyle::drawControl(element, &own, painter, widget);
        return;
    }
    case CE_TabBarTabShape:
        if (option->state.testFlag(State_Selected))
            painter->fillRect(rect.adjusted(8, rect.height() - 2, -8, 0), theme.accent);
        return;
    case CE_TabBarTabLabel: {
        auto own = *static_cast<const QStyleOptionTab *>(option);
        own.palette.setColor(
            QPalette::WindowText,
            theme.of(own.state.testFlag(State_Selected) ? Tone::Normal : Tone::Quiet));
        QProxyStyle::drawControl(element, &own, painter, widget);
        return;
    }
    case CE_HeaderSection:
    case CE_HeaderEmptyArea: drawBottomLine(painter, rect, theme.base); return;
    case CE_ToolBar: drawBottomLine(painter, rect, theme.window); return;
    case CE_MenuBarEmptyArea: painter->fillRect(rect, theme.window); return;
    case CE_MenuBarItem: {
        const auto *item = static_cast<const QStyleOptionMenuItem *>(option);
        painter->fillRect(rect,
                          option->state.testFlag(State_Selected) ? theme.selection : theme.window);
        const int keys = styleHint(SH_UnderlineShortcut, option, widget, nullptr) != 0
                             ? Qt::TextShowMnemonic
                             : Qt::TextHideMnemonic;
        drawItemText(painter, rect, Qt::AlignCenter | keys, option->palette, true, item->text,
                     QPalette::WindowText);
        return;
    }
    case CE_ItemViewItem: {
        if (!isChoiceList(widget))
            break;
        auto own = *static_cast<const QStyleOptionViewItem *>(option);
        if (own.state.testFlag(State_Selected))
            painter->fillRect(rect, theme.selection);
        own.state &= ~(State_Selected | State_HasFocus);
        own.rect.adjust(6, 0, 0, 0);
        QProxyStyle::drawControl(element, &own, painter, widget);
        return;
    }
    case CE_Splitter:
        // A wide handle is the gap between a table and a card, and shows nothing.
        if (std::min(rect.width(), rect.height()) <= 1)
            painter->fillRect(rect, theme.line);
        return;
    case CE_ProgressBarGroove:
        drawBox(painter, rect, theme.line, theme.line, rect.height() / 2.0);
        return;
    case CE_ProgressBarContents: {
        const auto *bar = static_cast<const QStyleOptionProgressBar *>(option);
        if (bar->maximum <= bar->minimum)
            break;
        const double part =
            static_cast<double>(bar->progress - bar->minimum) / (bar->maximum - bar->minimum);
        if (part > 0)
            drawBox(painter,
                    QRectF(rect.x(), rect.y(), std::max<double>(part * rect.width(), rect.height()),
                           rect.height()),
                    theme.accent, theme.accent, rect.height() / 2.0);
        return;
    }
    default: break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    if (control == CC_ScrollBar) {
        const QColor ink =
            option->state.testFlag(State_MouseOver) ? colours().muted : colours().border;
        painter->fillRect(option->rect, option->palette.base());
        drawBox(painter,
                subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                ink, ink, 3);
    } else if (control == CC_ComboBox) {
        QStyleOption closed = *option;
        closed.state.setFlag(State_On, false);
        drawButton(painter, &closed, widget);
        if (!widget || widget->property("count") != 1)
            drawArrow(painter, option, widget);
    } else if (control == CC_SpinBox) {
        drawBox(painter, option->rect, colours().base,
                option->state.testFlag(State_HasFocus) ? colours().accent : colours().border);
        for (const auto &[part, rise] : {std::pair(SC_SpinBoxUp, 3.0), {SC_SpinBoxDown, -3.0}}) {
            const QPointF tip = QRectF(subControlRect(control, option, part, widget)).center() -
                                QPointF(1, rise / 4);
            drawStroke(painter, {{tip + QPointF(-3, rise), tip, tip + QPointF(3, rise)}},
                       colours().of(Tone::Quiet));
        }
    } else if (control == CC_ToolButton && !option->state.testFlag(State_AutoRaise)) {
        drawButton(painter, option, widget);
        auto label = inked<QStyleOptionToolButton>(option, widget);
        if (label.features.testFlag(QStyleOptionToolButton::HasMenu)) {
            drawArrow(painter, option, widget);
            label.rect.adjust(0, 0, -arrowRoom, 0);
        }
        if (label.toolButtonStyle == Qt::ToolButtonTextBesideIcon && !label.icon.isNull())
            label.rect.adjust(8, 0, 0, 0);
        drawControl(CE_ToolButtonLabel, &label, painter, widget);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option,
                                SubControl part, const QWidget *widget) const
{
    const QRect &rect = option->rect;
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return hasProperty(widget, "plain") ? rect.adjusted(3, 0, -arrowRoom, 0)
                                            : rect.adjusted(9, 0, -arrowRoom - 4, 0);
    const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
    if (control != CC_ScrollBar || !bar)
        return QProxyStyle::subControlRect(control, option, part, widget);

    // A scroll bar has no buttons, so its groove is all of it.
    const bool across = bar->orientation == Qt::Horizontal;
    const int length = across ? rect.width() : rect.height();
    const double whole =
        std::max(1.0, static_cast<double>(bar->maximum) - bar->minimum + bar->pageStep);
    const int slider =
        std::min(length, std::max(28, static_cast<int>(length * (bar->pageStep / whole))));
    const int start =
        sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - slider);
    const auto span = [&](int from, int to) {
        return across ? QRect(from, 0, to - from, rect.height())
                      : QRect(0, from, rect.width(), to - from);
    };
    switch (part) {
    case SC_ScrollBarGroove: return rect;
    case SC_ScrollBarSlider: return span(start, start + slider);
    case SC_ScrollBarSubPage: return span(0, start);
    case SC_ScrollBarAddPage: return span(start + slider, length);
    default: return {};
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption *option,
                                const QWidget *widget) const
{
    QRect rect = QProxyStyle::subElementRect(element, option, widget);
    // A header's margin is meant for the sides only.
    if (element == SE_HeaderLabel) {
        rect.setTop(option->rect.top());
        rect.setBottom(option->rect.bottom());
    }
    return rect;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option,
                                  const QSize &contents, const QWidget *widget) const
{
    const bool isPlain = hasProperty(widget, "plain");
    const int height = option ? option->fontMetrics.height() + (isPlain ? 6 : 12) : 0;
    const auto *tool = qstyleoption_cast<const QStyleOptionToolButton *>(option);
    switch (type) {
    case CT_PushButton: return {contents.width() + 24, std::max(height, contents.height() + 12)};
    case CT_ComboBox: return {contents.width() + arrowRoom + (isPlain ? 6 : 16), height};
    case CT_LineEdit: return {contents.width() + 8, height};
    case CT_TabBarTab: return {contents.width(), height + 8};
    case CT_HeaderSection: return {contents.width(), height};
    case CT_ItemViewItem:
        if (!isChoiceList(widget))
            break;
        return QProxyStyle::sizeFromContents(type, option, contents, widget) + QSize(12, 8);
    case CT_ToolButton:
        if (!tool || tool->state.testFlag(State_AutoRaise))
            break;
        return {contents.width() + (isPlain ? 2 : 16) +
                    (tool->features.testFlag(QStyleOptionToolButton::HasMenu) ? arrowRoom : 0),
                height};
    default: break;
    }
    return QProxyStyle::sizeFromContents(type, option, contents, widget);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option,
                           const QWidget *widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent: return scrollBarWidth;
    case PM_HeaderMargin: return cellPadding;
    case PM_ToolBarItemMargin: return 6;
    case PM_TabBarTabHSpace: return 20;
    case PM_TabBarTabShiftVertical:
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *data) const
{
    if (hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons ||
        hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, data);
}

} // namespace ks
