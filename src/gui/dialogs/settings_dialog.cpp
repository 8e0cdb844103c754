#include "gui/dialogs/settings_dialog.h"

#include "gui/session/settings.h"
#include "ui_settings_dialog.h"

#include <QEvent>

namespace ninefold {
namespace {

/// The form lists the choices in the order of the enumeration.
template <typename Choice>
void link(QComboBox* box, Settings& settings, Choice Preferences::* field)
{
    box->setCurrentIndex(static_cast<int>(settings.get().*field));
    QObject::connect(
        box, &QComboBox::currentIndexChanged, &settings,
        [&settings, field](int index) { settings.set(field, static_cast<Choice>(index)); });
}

void link(QCheckBox* box, Settings& settings, bool Preferences::* field)
{
    box->setChecked(settings.get().*field);
    QObject::connect(box, &QCheckBox::toggled, &settings,
                     [&settings, field](bool checked) { settings.set(field, checked); });
}

} // namespace

SettingsDialog::SettingsDialog(Settings& settings, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::SettingsDialog>())
{
    m_ui->setupUi(this);
    link(m_ui->theme, settings, &Preferences::theme);
    link(m_ui->textSize, settings, &Preferences::textSize);
    link(m_ui->language, settings, &Preferences::language);
    link(m_ui->noteStyle, settings, &Preferences::noteStyle);
    link(m_ui->liveFlags, settings, &Preferences::liveFlags);
    link(m_ui->clearsPeerNotes, settings, &Preferences::clearsPeerNotes);
    link(m_ui->digitFirst, settings, &Preferences::digitFirst);
    link(m_ui->showsClock, settings, &Preferences::showsClock);
    link(m_ui->shadesHouses, settings, &Preferences::shadesHouses);
    link(m_ui->highContrast, settings, &Preferences::highContrast);
    link(m_ui->celebratesWin, settings, &Preferences::celebratesWin);
}

SettingsDialog::~SettingsDialog() = default;

void SettingsDialog::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
    QDialog::changeEvent(event);
}

} // namespace ninefold
