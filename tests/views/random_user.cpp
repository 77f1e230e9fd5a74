#include "tests/views/random_user.h"

#include "views/dialogs/fetch_dialog.h"
#include "views/dialogs/targets_dialog.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QTabBar>
#include <QTest>

namespace ks::test {
namespace {

bool takesThePointer(const QWidget *widget)
{
    const auto *area = qobject_cast<const QAbstractScrollArea *>(widget->parentWidget());
    return widget->isVisible() && widget->isEnabled() && !widget->size().isEmpty() &&
           ((area && area->viewport() == widget) || qobject_cast<const QAbstractButton *>(widget) ||
            qobject_cast<const QTabBar *>(widget) || qobject_cast<const QComboBox *>(widget) ||
            qobject_cast<const QLineEdit *>(widget));
}

} // namespace

RandomUser::RandomUser(WindowDriver &ui, const Folder &folder, int seed)
    : m_ui(ui), m_folder(folder), m_chance(seed)
{
    // A button's menu runs an event loop of its own, so only a timer gets to close it.
    QObject::connect(&m_popupCloser, &QTimer::timeout, [] {
        if (QWidget *popup = QApplication::activePopupWidget())
            popup->close();
    });
    m_popupCloser.start(20);
}

int RandomUser::below(qsizetype count)
{
    return static_cast<int>(m_chance() % count);
}

QPoint RandomUser::pointIn(const QWidget *widget)
{
    // Views are often only partly filled, from the top.
    return {below(widget->width()), below(below(widget->height()) + 1)};
}

void RandomUser::act()
{
    const int choice = below(100);
    if (QWidget *dialog = QApplication::activeModalWidget())
        answer(dialog);
    else if (choice < 25)
        triggerAction();
    else if (choice < 31)
        visitPage();
    else if (choice < 70)
        usePointer(&m_ui.window);
    else if (choice < 85)
        useKeys();
    else if (choice < 93)
        compareSomething();
    else if (choice < 99)
        m_ui.window.workspace().setQueryText(oneOf(
            QStringList{"", "", "", "", "evidence:local", "rmsnorm", "gpu:h100", "-level1", "worse",
                        "has:source", "latency<1ms", "no such run", "\"(", "author:ada"}));
    else
        m_ui.window.resize(600 + below(1400), 400 + below(800));
    QTest::qWait(0);
}

void RandomUser::answer(QWidget *dialog)
{
    auto *files = qobject_cast<QFileDialog *>(dialog);
    if (files && files->acceptMode() == QFileDialog::AcceptSave) {
        auto *name = files->findChild<QLineEdit *>("fileNameEdit");
        files->selectNameFilter(oneOf(files->nameFilters()));
        const QString ending = files->selectedNameFilter().section("*.", -1).chopped(1);
        name->setText(m_folder.path(QString("saved-%1.%2").arg(m_chance()).arg(ending)));
        QTest::keyClick(name, Qt::Key_Return);
    } else if (files || qobject_cast<FetchDialog *>(dialog) ||
               qobject_cast<TargetsDialog *>(dialog) || below(4) == 0) {
        closeDialogs();
    } else {
        usePointer(dialog);
    }
}

void RandomUser::closeDialogs()
{
    while (QWidget *dialog = QApplication::activeModalWidget()) {
        dialog->close();
        settle();
    }
}

void RandomUser::triggerAction()
{
    QList<QAction *> actions;
    for (const QMenu *menu : m_ui.window.menuBar()->findChildren<QMenu *>())
        actions << menu->actions();
    QAction *action = oneOf(actions);
    // Other windows would take the focus, and Open Recent may lead anywhere.
    static const QStringList avoided = {"", "quit", "showTour", "showManual", "showKeys"};
    if (action->isEnabled() && !avoided.contains(action->objectName())) {
        m_triggered << action->objectName();
        action->trigger();
    }
}

void RandomUser::usePointer(QWidget *root)
{
    QList<QWidget *> widgets = root->findChildren<QWidget *>();
    widgets.removeIf([](const QWidget *widget) { return !takesThePointer(widget); });
    if (widgets.isEmpty())
        return;
    const QPointer<QWidget> widget = oneOf(widgets);
    const QPoint point = pointIn(widget), other = pointIn(widget);
    const int choice = below(10);
    if (auto *box = qobject_cast<QComboBox *>(widget)) {
        QTest::keyClick(box, choice < 6 ? Qt::Key_Down : Qt::Key_Up);
    } else if (auto *line = qobject_cast<QLineEdit *>(widget)) {
        line->selectAll();
        QTest::keyClicks(line, oneOf(QStringList{" ", " ", "a", "batch_size=1..2", "gpu:", "<b>"}));
    } else if (choice == 0) {
        QWheelEvent wheel(point, widget->mapToGlobal(point), {}, {0, below(2) ? 120 : -120}, {},
                          below(2) ? Qt::ControlModifier : Qt::NoModifier, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(widget, &wheel);
    } else if (choice == 1) {
        QTest::mouseDClick(widget, Qt::LeftButton, {}, point);
    } else {
        const Qt::KeyboardModifiers keys = choice == 2 ? Qt::ShiftModifier : Qt::NoModifier;
        QTest::mousePress(widget, Qt::LeftButton, keys, point);
        if (widget && choice == 3)
            QTest::mouseMove(widget, other);
        if (widget)
            QTest::mouseRelease(widget, Qt::LeftButton, keys, choice == 3 ? other : point);
    }
}

void RandomUser::useKeys()
{
    if (QWidget *focus = m_ui.window.focusWidget())
        QTest::keyClick(focus,
                        oneOf(std::array{Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Left,
                                         Qt::Key_Right, Qt::Key_End, Qt::Key_Home, Qt::Key_PageDown,
                                         Qt::Key_Return, Qt::Key_Space, Qt::Key_Tab, Qt::Key_Escape,
                                         Qt::Key_Plus, Qt::Key_Delete}));
}

void RandomUser::compareSomething()
{
    Workspace &workspace = m_ui.window.workspace();
    if (workspace.catalog()->size() == 0)
        return;
    workspace.select(below(workspace.catalog()->size()));
    m_ui.find<QAction>(below(3) == 0 ? "pinBaseline" : "addToComparison")->trigger();
    if (below(2) == 0)
        m_ui.find<QAction>("compare")->trigger();
}

void RandomUser::visitPage()
{
    // Some pages are several steps away from any menu, so chance alone would seldom find them.
    m_ui.workspace().show(static_cast<Page>(below(static_cast<int>(Page::Reruns) + 1)));
}

} // namespace ks::test
