#pragma once

#include "models/session/rerun_session.h"

#include <QComboBox>

namespace ks {

/// Chooses the device for reruns. Its last item adds another machine.
class DeviceBox : public QComboBox {
    Q_OBJECT

public:
    DeviceBox(RerunSession &session, QWidget *parent);

private:
    void listPlaces();

    RerunSession &m_session;
    std::vector<Place> m_places;
};

} // namespace ks
