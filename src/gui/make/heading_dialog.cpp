#include "gui/make/heading_dialog.h"

#include "formats/fpuzzles/words.h"
#include "gui/appearance.h"
#include "gui/kit/labels.h"
#include "gui/make/draft_board.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace ninefold {

HeadingDialog::HeadingDialog(DraftBoard& board, QWidget* parent) : ScrollingDialog(parent)
{
    const Heading& heading = board.editor().state().heading;
    buildFrame(tr("Title and rules"));
    column().setSpacing(6);
    auto* title = new QLineEdit(heading.title);
    auto* author = new QLineEdit(heading.author);
    auto* words = new QPlainTextEdit(heading.words);
    auto* states = new QCheckBox(tr("&Add these sentences to your words:"));
    for (QLineEdit* line : {title, author})
        line->setMaxLength(Puzzle::longestTitle);
    words->setTabChangesFocus(true);
    words->setPlaceholderText(tr("Optional. The sentences below already state every clue."));
    words->setFixedHeight(8 * textUnit());
    addField(tr("&Title"), "title", title);
    addField(tr("A&uthor"), "author", author);
    addField(tr("&Rules in your own words"), "words", words);
    // A link must stay well within what the reader takes.
    constexpr int longestWords = 20'000;
    QLabel* refusal = makeLabel(
        TextStyle::Body,
        tr("Rules of more than %L1 characters are not kept. Shorten them.").arg(longestWords),
        this);
    setInk(refusal, Ink::Error);
    refusal->hide();
    column().addWidget(refusal);
    states->setObjectName("statesRules");
    states->setChecked(heading.statesRules);
    column().addWidget(states);
    QLabel* sentences =
        makeLabel(TextStyle::Quiet,
                  formats::fpuzzles::rulesetFor(board.editor().draft().layout().plan()), this);
    sentences->setTextInteractionFlags(Qt::TextSelectableByMouse);
    column().addWidget(sentences);
    column().addStretch(1);
    addFooter();

    // Without words of the setter's, a link always has those sentences.
    const auto offerChoice = [=] { states->setEnabled(!words->toPlainText().trimmed().isEmpty()); };
    const auto apply = [=, &board] {
        offerChoice();
        refusal->setVisible(words->toPlainText().size() > longestWords);
        if (!refusal->isHidden())
            return;
        board.edit([&](GridEditor& editor) {
            editor.setHeading(
                {title->text(), author->text(), words->toPlainText(), states->isChecked()});
        });
    };
    offerChoice();
    connect(title, &QLineEdit::textChanged, this, apply);
    connect(author, &QLineEdit::textChanged, this, apply);
    connect(words, &QPlainTextEdit::textChanged, this, apply);
    connect(states, &QCheckBox::toggled, this, apply);
    fitWidth(36);
    title->setFocus();
}

void HeadingDialog::addField(const QString& label, const char* name, QWidget* field)
{
    QLabel* caption = makeLabel(TextStyle::Strong, label, this);
    caption->setBuddy(field);
    field->setObjectName(name);
    column().addWidget(caption);
    column().addWidget(field);
    column().addSpacing(6);
}

} // namespace ninefold
