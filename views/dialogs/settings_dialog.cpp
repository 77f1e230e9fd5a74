#include "views/dialogs/settings_dialog.h"

#include "models/store/settings.h"
#include "views/style/controls.h"
#include "views/style/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>

namespace ks {

SettingsDialog::SettingsDialog(QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Settings"));
    setAttribute(Qt::WA_DeleteOnClose);
    const Settings settings;

    QComboBox *theme = choiceBox("theme", tr("Theme"), {}, this);
    theme->addItem(tr("Like the system"), QString());
    theme->addItem(tr("Light"), "light");
    theme->addItem(tr("Dark"), "dark");
    theme->setCurrentIndex(std::max(theme->findData(settings.theme()), 0));
    QComboBox *language = choiceBox("language", tr("Language"), {}, this);
    language->addItem(tr("Like the system"), QString());
    for (const Language &each : languages)
        language->addItem(each.name, each.code);
    language->setCurrentIndex(std::max(language->findData(settings.language()), 0));
    QLabel *credit = plainLabel(this, Tone::Quiet);
    credit->setText(tr("A language model made the German and Chinese translations."));
    auto *margin = new QDoubleSpinBox(this);
    setNames(margin, "margin", tr("Margin"));
    margin->setToolTip(tr("How far from 1 a ratio still matches"));
    margin->setRange(0, 99);
    margin->setDecimals(1);
    margin->setSuffix("%");
    margin->setValue(100 * settings.margin());
    auto *reload = new QCheckBox(tr("Reload when an open file changes"), this);
    reload->setObjectName("reloadOnChange");
    reload->setChecked(settings.reloadsOnChange());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);

    auto *form = new QFormLayout(this);
    form->addRow(tr("Theme"), theme);
    form->addRow(tr("Language"), language);
    form->addRow(QString(), credit);
    form->addRow(tr("Margin of a verdict"), margin);
    form->addRow(reload);
    form->addRow(buttons);
    setMinimumWidth(26 * fontMetrics().height());

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this] {
        Settings changed;
        changed.setTheme(theme->currentData().toString());
        changed.setLanguage(language->currentData().toString());
        changed.setMargin(margin->value() / 100);
        changed.setReloadsOnChange(reload->isChecked());
        accept();
    });
}

} // namespace ks
