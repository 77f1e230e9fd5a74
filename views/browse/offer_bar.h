#pragma once

#include "models/base/latest_job.h"
#include "models/session/workspace.h"
#include "views/style/card.h"

class QPushButton;

namespace ks {

/// Offers the nearest shapes, each with its type and best time, when a search for sizes finds
/// nothing.
class OfferBar : public CardFrame {
    Q_OBJECT

public:
    OfferBar(Workspace &workspace, QWidget *parent);

private:
    void refresh();

    Workspace &m_workspace;
    std::vector<QPushButton *> m_shapes;
    LatestJob m_job{this};
};

/// Says why a list has no rows. `advice` is about the search.
QString describeEmptiness(const Workspace &workspace, const QString &advice);

} // namespace ks
