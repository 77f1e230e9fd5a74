#include "views/window/tab_order.h"

#include <QLayout>
#include <QWidget>

namespace ks {
namespace {

void addLaidOut(const QLayout &layout, QWidgetList &widgets)
{
    for (int index = 0; const QLayoutItem *item = layout.itemAt(index); ++index) {
        if (item->widget())
            widgets << item->widget();
        else if (const QLayout *inner = layout.itemAt(index)->layout())
            addLaidOut(*inner, widgets);
    }
}

/// Appends the visible descendants: those of a layout in its order, and any others by their place.
void addInReadingOrder(const QWidget &parent, QWidgetList &all)
{
    QWidgetList laidOut;
    if (parent.layout())
        addLaidOut(*parent.layout(), laidOut);
    QWidgetList children = parent.findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    children.removeIf(
        [](const QWidget *child) { return !child->isVisible() || child->isWindow(); });
    std::ranges::stable_sort(children, {}, [&](const QWidget *child) {
        return std::tuple(laidOut.indexOf(child), child->y(), child->x());
    });
    for (QWidget *child : std::as_const(children)) {
        all << child;
        addInReadingOrder(*child, all);
    }
}

} // namespace

QWidget *neighbourOfFocus(const QWidget &window, bool forwards)
{
    QWidgetList all;
    addInReadingOrder(window, all);
    if (!forwards)
        std::ranges::reverse(all);
    std::ranges::rotate(all, all.begin() + all.indexOf(window.focusWidget()) + 1);
    const auto next = std::ranges::find_if(all, [](const QWidget *widget) {
        return (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->isEnabled() &&
               !widget->focusProxy();
    });
    return next == all.end() ? nullptr : *next;
}

} // namespace ks
