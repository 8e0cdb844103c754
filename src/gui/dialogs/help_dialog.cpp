#include "gui/dialogs/help_dialog.h"

#include "game/tutorial.h"
#include "gui/appearance.h"
#include "gui/board_picture.h"
#include "gui/dialogs/key_groups.h"
#include "gui/kit/labels.h"
#include "gui/kit/legend_label.h"
#include "gui/kit/page_button.h"
#include "gui/kit/wrap_layout.h"
#include "render/bundle.h"
#include "solver/solver.h"
#include "text/names.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>

namespace ninefold {
namespace {

/// A board that is empty but for one finished, shaded house.
Scene sceneOfHouse(House house)
{
    const Grid solution = solve(tutorial::puzzle()).solution;
    Scene scene{.shaded = solution.layout().cellsOf(house)};
    for (const Cell cell : scene.shaded)
        scene.position.givens.set(cell, solution[cell]);
    return scene;
}

void addParagraph(QBoxLayout* card, const QString& text)
{
    card->addWidget(makeLabel(TextStyle::Body, text, nullptr));
}

QString allTextIn(const QWidget& section)
{
    QStringList texts;
    for (const QLabel* label : section.findChildren<QLabel*>())
        texts << label->text();
    return texts.join('\n');
}

} // namespace

HelpDialog::HelpDialog(const Layout& atBoard, Section first, QWidget* parent)
    : ScrollingDialog(parent)
{
    buildFrame(tr("Help"));
    auto* chips = new QWidget(this);
    (new QHBoxLayout(chips))->setContentsMargins({});
    header().addWidget(chips);
    addScrollKeys(chips);

    for (const Section kind : {Section::RulesAndKeys, Section::About}) {
        auto* chip =
            new PageButton(PageButton::Look::Chip,
                           kind == Section::About ? tr("About") : tr("Rules and keys"), chips);
        chips->layout()->addWidget(chip);
        auto* section = new QWidget(scroller().widget());
        auto* cards = new QVBoxLayout(section);
        cards->setContentsMargins({});
        cards->setSpacing(column().spacing());
        column().addWidget(section);
        if (kind == Section::About) {
            addAbout(*cards);
        } else {
            addRules(*cards, atBoard);
            addKeys(*cards, atBoard);
        }
        // Labels take no focus, so a screen reader hears them from their chip.
        chip->setAccessibleDescription(allTextIn(*section));
        section->hide();
        connect(chip, &QPushButton::toggled, section, &QWidget::setVisible);
        if (kind == first) {
            chip->setChecked(true);
            chip->setFocus();
        }
    }
    column().addStretch(1);

    auto* lesson = new PageButton(PageButton::Look::Plain, tr("Two-minute lesson"), this);
    connect(lesson, &QPushButton::clicked, this, &QDialog::accept);
    addFooter(lesson);
    resize(fittedToScreen(QSize(72, 50) * textUnit(), *this));
}

void HelpDialog::addRules(QBoxLayout& section, const Layout& atBoard)
{
    if (!atBoard.isClassic()) {
        auto* rules = new LegendLabel;
        rules->setText(KindNames::rulesOf(atBoard));
        rules->setLegend(ClueNames::rulesOf(atBoard));
        addHeadedCard(section, atBoard.isAsDrawn()
                                   ? tr("Your puzzle")
                                   : tr("Your puzzle: %1").arg(KindNames::of(atBoard.kind())))
            ->addWidget(rules);
    }
    // A setter may have done away with any of the usual rules.
    if (atBoard.isAsDrawn())
        return;
    QBoxLayout* card = addHeadedCard(section, tr("Rules"));
    addParagraph(card, tr("Fill every empty cell with a digit. You never need to guess, and your "
                          "game is saved with every move."));
    auto* figures = new QHBoxLayout;
    card->addLayout(figures);
    for (const auto& [house, rule] :
         {std::pair{House(HouseKind::Row, 2), tr("Each row holds 1 to 9 once.")},
          {House(HouseKind::Column, 5), tr("So does each column.")},
          {House(HouseKind::Box, 4), tr("So does each box.")}}) {
        auto* picture = new BoardPicture;
        picture->setFixedSize(170, 170);
        picture->setScene(sceneOfHouse(house));
        picture->setAccessibleName(rule);
        QLabel* caption = makeLabel(TextStyle::Body, rule, nullptr);
        caption->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        auto* figure = new QVBoxLayout;
        figures->addLayout(figure, 1);
        figure->addWidget(picture, 0, Qt::AlignHCenter);
        figure->addWidget(caption, 1);
    }
}

void HelpDialog::addKeys(QBoxLayout& section, const Layout& atBoard)
{
    auto* cards = new WrapLayout(section.spacing(), 26 * textUnit());
    section.addLayout(cards);
    for (const KeyGroup& group : KeyGroups::all(atBoard.symbols())) {
        QBoxLayout* card = addHeadedCard(*cards, group.title);
        for (const auto& [keys, effect] : group.rows) {
            QLabel* label =
                makeLabel(TextStyle::Strong, QString(keys).replace(" + ", "+"), nullptr);
            label->setFont(pixelFont(textUnit(), QFont::DemiBold));
            label->setFixedWidth(11 * textUnit());
            auto* row = new QHBoxLayout;
            card->addLayout(row);
            row->addWidget(label);
            row->addWidget(makeLabel(TextStyle::Body, effect, nullptr), 1);
        }
    }
}

void HelpDialog::addAbout(QBoxLayout& section)
{
    addParagraph(addHeadedCard(section, "Ninefold " + QCoreApplication::applicationVersion()),
                 tr("A calm Sudoku game that teaches. It works offline, and your games stay on "
                    "this computer. Free software under the MIT license."));
    const QString notices = bundledNotices();
    if (notices.isEmpty())
        return;
    const QString title = tr("Licenses of the bundled software");
    auto* text = new QPlainTextEdit(notices);
    text->setAccessibleName(title);
    text->setTextInteractionFlags(Qt::TextBrowserInteraction | Qt::TextSelectableByKeyboard);
    text->setTabChangesFocus(true);
    text->setFrameShape(QFrame::NoFrame);
    text->setMinimumHeight(340);
    addHeadedCard(section, title)->addWidget(text);
}

/// The focus rests on a chip while the player reads.
void HelpDialog::addScrollKeys(QWidget* chips)
{
    using enum QAbstractSlider::SliderAction;
    for (const auto& [key, action] : {std::pair{Qt::Key_Up, SliderSingleStepSub},
                                      {Qt::Key_Down, SliderSingleStepAdd},
                                      {Qt::Key_PageUp, SliderPageStepSub},
                                      {Qt::Key_PageDown, SliderPageStepAdd},
                                      {Qt::Key_Home, SliderToMinimum},
                                      {Qt::Key_End, SliderToMaximum}}) {
        auto* shortcut = new QShortcut(key, chips);
        shortcut->setContext(Qt::WidgetWithChildrenShortcut);
        connect(shortcut, &QShortcut::activated, this,
                [this, step = action] { scroller().verticalScrollBar()->triggerAction(step); });
    }
}

} // namespace ninefold
