#include "gui/dialogs/settings_dialog.h"

#include "gui/kit/labels.h"
#include "gui/kit/wrap_layout.h"
#include "gui/session/settings.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QStyle>
#include <QTimer>

namespace ninefold {
namespace {

/// Adds controls to a card. Each changes its setting, and follows it.
class SettingRows {
public:
    SettingRows(Settings& settings, QBoxLayout* rows) : m_settings(settings), m_rows(rows) {}

    template <typename Getter, typename Setter>
    void addSwitch(const char* name, const QString& text, Getter get, Setter set)
    {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        box->setFont(fontOf(TextStyle::Body));
        m_rows->addWidget(box);
        follow(box, [box, get](const Preferences& now) { box->setChecked(std::invoke(get, now)); });
        QObject::connect(box, &QCheckBox::toggled, box, [&settings = m_settings, set](bool isOn) {
            Preferences changed = settings.get();
            std::invoke(set, changed, isOn);
            settings.set(changed);
        });
        m_last = box;
    }

    void addSwitch(const char* name, const QString& text, bool Preferences::* field)
    {
        addSwitch(name, text, field,
                  [field](Preferences& changed, bool isOn) { changed.*field = isOn; });
    }

    /// The choices are in the order of the enumeration.
    template <typename Choice>
    void addChoice(const char* name, const QString& text, Choice Preferences::* field,
                   const QStringList& choices)
    {
        auto* row = new QHBoxLayout;
        m_rows->addLayout(row);
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->addItems(choices);
        QLabel* label = makeLabel(TextStyle::Body, text, nullptr);
        label->setBuddy(box);
        row->addWidget(label, 2);
        row->addWidget(box, 3);
        follow(box, [box, field](const Preferences& now) {
            box->setCurrentIndex(static_cast<int>(now.*field));
        });
        QObject::connect(box, &QComboBox::currentIndexChanged, box,
                         [&settings = m_settings, field](int index) {
                             settings.set(field, static_cast<Choice>(index));
                         });
    }

    /// Explains the switch that was added last.
    void addCaption(const QString& text)
    {
        m_last->setAccessibleDescription(text);
        const auto metric = [this](QStyle::PixelMetric wanted) {
            return m_last->style()->pixelMetric(wanted, nullptr, m_last);
        };
        QLabel* caption = makeLabel(TextStyle::Quiet, text, nullptr);
        caption->setContentsMargins(
            metric(QStyle::PM_IndicatorWidth) + metric(QStyle::PM_CheckBoxLabelSpacing), 0, 0, 0);
        auto* pair = new QVBoxLayout;
        pair->setSpacing(0);
        m_rows->removeWidget(m_last);
        m_rows->addLayout(pair);
        pair->addWidget(m_last);
        pair->addWidget(caption);
    }

private:
    template <typename Show>
    void follow(QWidget* control, Show show)
    {
        show(m_settings.get());
        QObject::connect(&m_settings, &Settings::changed, control,
                         [&settings = m_settings, control, show] {
                             const QSignalBlocker quiet(control);
                             show(settings.get());
                         });
    }

    Settings& m_settings;
    QBoxLayout* m_rows;
    QWidget* m_last = nullptr;
};

} // namespace

SettingsDialog::SettingsDialog(Settings& settings, QWidget* parent)
    : ScrollingDialog(parent), m_settings(settings)
{
    build();
    findChild<QCheckBox*>()->setFocus(Qt::TabFocusReason);
    // Queued, since the control that made the change is among those that are deleted.
    connect(&settings, &Settings::changed, this, [this](const Preferences& before) {
        QTimer::singleShot(0, this, [this, before] { followLook(before); });
    });
}

void SettingsDialog::build()
{
    buildFrame(tr("Settings"));
    auto* cards = new WrapLayout(12, 27 * textUnit());
    column().addLayout(cards);
    column().addStretch(1);
    addHelpCard(*cards);
    addLookCard(*cards);
    addInputCard(*cards);
    addBoardCard(*cards);
    addFooter();
    fitWidth(64);
}

void SettingsDialog::addHelpCard(QLayout& cards)
{
    SettingRows rows(m_settings, addHeadedCard(cards, tr("Help as you play")));
    rows.addSwitch("relaxed", tr("&Relaxed"), &Preferences::isRelaxed, &Preferences::setRelaxed);
    rows.addCaption(tr("Shows clashes, and writes the notes for you."));
    rows.addChoice("liveFlags", tr("&Flag as I type"), &Preferences::liveFlags,
                   {tr("Nothing"), tr("Digits that clash"), tr("Every mistake")});
    rows.addSwitch("autoNotes", tr("&Auto notes"), &Preferences::autoNotes);
    rows.addCaption(tr("New games begin with them."));
}

void SettingsDialog::addLookCard(QLayout& cards)
{
    SettingRows rows(m_settings, addHeadedCard(cards, tr("Look and language")));
    rows.addChoice("theme", tr("&Theme"), &Preferences::theme,
                   {tr("Follow the system"), tr("Light"), tr("Dark")});
    rows.addChoice("textSize", tr("Text &size"), &Preferences::textSize,
                   {tr("Normal"), tr("Large"), tr("Larger"), tr("Largest")});
    rows.addChoice("language", tr("&Language"), &Preferences::language,
                   {tr("Follow the system"), "English", "简体中文"});
}

void SettingsDialog::addInputCard(QLayout& cards)
{
    SettingRows rows(m_settings, addHeadedCard(cards, tr("Writing")));
    rows.addChoice("noteStyle", tr("&Notes"), &Preferences::noteStyle,
                   {tr("In fixed places"), tr("Corner and center marks")});
    rows.addSwitch("clearsPeerNotes", tr("A digit clears the n&otes that it rules out"),
                   &Preferences::clearsPeerNotes);
    rows.addSwitch("digitFirst", tr("&Digit first"), &Preferences::digitFirst);
    rows.addCaption(tr("With the mouse, choose a digit, then its cells."));
    rows.addSwitch("expertMarks", tr("E&xpert tools"), &Preferences::expertMarks);
    rows.addCaption(tr("Colors, links, filters, the rating and All Steps."));
}

void SettingsDialog::addBoardCard(QLayout& cards)
{
    SettingRows rows(m_settings, addHeadedCard(cards, tr("The board")));
    rows.addSwitch("showsClock", tr("Show the cloc&k"), &Preferences::showsClock);
    rows.addSwitch("shadesHouses", tr("Shade the cursor’s row, column and &box"),
                   &Preferences::shadesHouses);
    rows.addSwitch("highContrast", tr("&High contrast"), &Preferences::highContrast);
    rows.addSwitch("celebratesWin", tr("&Glow and celebrate"), &Preferences::celebratesWin);
    rows.addCaption(tr("Animates a finished row, column, box or digit, and a win."));
}

void SettingsDialog::followLook(const Preferences& before)
{
    if (before.language == m_settings.get().language
        && before.textSize == m_settings.get().textSize)
        return;
    const QString focused = focusWidget() ? focusWidget()->objectName() : QString();
    build();
    layout()->activate();
    if (auto* control = findChild<QWidget*>(focused.isEmpty() ? "relaxed" : focused)) {
        control->setFocus(Qt::TabFocusReason);
        QTimer::singleShot(0, control,
                           [this, control] { scroller().ensureWidgetVisible(control); });
    }
}

} // namespace ninefold
