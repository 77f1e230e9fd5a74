#pragma once

#include "models/store/fetch/source_code.h"
#include "views/widgets/pane.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace ks {

class CodeView;

/// The selected run's code, alone or beside another. Nothing here runs it.
class SourcePane : public Pane {
    Q_OBJECT

public:
    enum Mode : std::uint8_t {
        Own,
        Reference,
        AgainstNext,
        AgainstPrevious,
        AgainstReference,
        AgainstPinned
    };

    SourcePane(Workspace &workspace, QWidget *parent);

    void setMode(Mode mode);
    bool showsTwo() const;

Q_SIGNALS:
    void modeChanged();

private:
    /// One file, or why there is none.
    struct File {
        std::optional<Row> row;
        QString title;
        SourceOrNot source;
    };
    struct Side {
        QWidget *box = nullptr;
        QLabel *credit = nullptr;
        CodeView *code = nullptr;
    };

    Side makeSide(const QString &name, const QString &accessibleName);
    QBoxLayout *makeControls();
    File fileOf(Row row, bool isReference) const;
    std::vector<File> wantedFiles(const Run &run) const;
    void refresh() override;
    void showCode();
    void getMissing();
    void search(bool fromStart);
    const SourceCode *ownCode() const;
    void save();

    QComboBox *m_mode;
    QLineEdit *m_find;
    QLabel *m_message;
    QPushButton *m_get;
    std::array<Side, 2> m_sides; ///< The older side, which only a diff has, and the newer.
    QList<QAction *> m_fileActions;
    QAction *m_nextChange = nullptr;
    std::vector<File> m_files;
    std::vector<Digest> m_shown;
    LatestJob m_download{this};
    QString m_failure;
};

} // namespace ks
