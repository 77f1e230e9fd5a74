#include "views/window/device_box.h"

#include "models/items/roles.h"
#include "views/dialogs/targets_dialog.h"
#include "views/style/controls.h"

#include <QAbstractItemView>

namespace ks {

DeviceBox::DeviceBox(RerunSession &session, QWidget *parent) : QComboBox(parent), m_session(session)
{
    setNames(this, "device", tr("Device"));
    setSizeAdjustPolicy(AdjustToContents);
    setMaximumWidth(15 * fontMetrics().height());
    connect(&session, &RerunSession::devicesChanged, this, &DeviceBox::listPlaces);
    connect(this, &QComboBox::activated, this, [this](int index) {
        if (index < std::ssize(m_places)) {
            m_session.choosePlace(Place(m_places[index]));
            return;
        }
        listPlaces();
        (new TargetsDialog(m_session, {}, window()))->open();
    });
    listPlaces();
}

void DeviceBox::listPlaces()
{
    m_places = m_session.places();
    const Place chosen = m_session.place();
    clear();
    for (const Place &place : m_places) {
        const QString name = m_session.nameOf(place);
        // The tooltip has the processor's long name.
        addItem(place.device != "cpu"  ? briefGpuName(name)
                : m_places.size() == 1 ? tr("CPU (no GPU found)")
                                       : "CPU");
        setItemData(count() - 1, plainToolTip(name), Qt::ToolTipRole);
        if (place.isSameAs(chosen))
            setCurrentIndex(count() - 1);
    }
    addItem(tr("Add a machine…"));
    setToolTip(plainToolTip(m_session.nameOf(chosen)));
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
}

} // namespace ks
