#pragma once

#include "models/present/kernels/insight.h"

#include <QSplitter>

class QComboBox;
class QLabel;

namespace ks {

class CodeView;

/// A kernel's source beside its SASS or PTX. A row that is chosen in one lights up its
/// counterparts in the other.
class CodePanes : public QSplitter {
    Q_OBJECT

public:
    /// The names of its parts start with `name`.
    CodePanes(const QString &name, QWidget *parent);

    /// Takes the listings out of the insight. A pane with nothing to show is hidden.
    void takeFrom(Insight &insight);

private:
    QWidget *addCard(QWidget *title, QLabel *caption, CodeView *view);
    void showAssembly();

    CodeView *m_source, *m_assembly;
    QComboBox *m_kind;
    QLabel *m_sourceCaption, *m_assemblyCaption;
    QWidget *m_sourceCard, *m_assemblyCard;
    std::array<CodeListing, 2> m_listings;
    std::array<QString, 2> m_captions;
    std::optional<CodeListing::Place> m_start; ///< The kernel starts at this line of the source.
};

} // namespace ks
