#include "gui/print/print_form.h"

#include "ui_print_form.h"

#include <algorithm>

namespace ninefold {
namespace {

using Source = PrintChoices::Source;

void select(QComboBox* box, const QVariant& data)
{
    box->setCurrentIndex(std::max(0, box->findData(data)));
}

} // namespace

PrintForm::PrintForm(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::PrintForm>())
{
    m_ui->setupUi(this);
    for (const int perPage : perPageChoices)
        m_ui->perPage->addItem(QString::number(perPage), perPage);
    m_ui->copies->setMaximum(mostCopies);
    setFocusProxy(m_ui->source);
}

PrintForm::~PrintForm() = default;

void PrintForm::fill(const Printable& printable, const PrintChoices& choices)
{
    m_initial = choices;
    m_initial.turnTo(printable.startsOnCollection ? Source::Collection : Source::ThisPuzzle);
    m_puzzleHasProgress = printable.puzzle.hasProgress();
    m_collectionHasProgress = std::ranges::any_of(printable.collection, &Puzzle::hasProgress);

    m_ui->source->addItem(tr("This puzzle"), static_cast<int>(Source::ThisPuzzle));
    if (const int count = static_cast<int>(printable.collection.size()); count > 0) {
        m_ui->source->addItem(
            printable.collectionName.isEmpty()
                ? tr("%n opened puzzle(s)", nullptr, count)
                : tr("%n puzzle(s) from %1", nullptr, count).arg(printable.collectionName),
            static_cast<int>(Source::Collection));
    }
    m_ui->source->addItem(tr("A booklet"), static_cast<int>(Source::NewBooklet));
    select(m_ui->source, static_cast<int>(m_initial.source));
    m_ui->booklet->setRecipe(choices.booklet);

    const PaperOptions& options = m_initial.options;
    m_ui->withProgress->setChecked(options.withProgress);
    m_ui->title->setText(options.title);
    select(m_ui->perPage, options.perPage);
    m_ui->paper->setCurrentIndex(static_cast<int>(options.paper));
    m_ui->largePrint->setChecked(options.largePrint);
    m_ui->withSolutions->setChecked(options.withSolutions);
    m_ui->withNameLine->setChecked(options.withNameLine);
    m_ui->qr->setCurrentIndex(static_cast<int>(options.qr.kind));
    m_ui->qrAddress->setText(options.qr.address);
    m_ui->destination->setCurrentIndex(choices.toPdf ? m_ui->destination->count() - 1 : 0);
    m_ui->twoSided->setChecked(choices.printer.twoSided);
    m_widestMinimum = minimumSizeHint().width();
    showRelevantFields();
    watchFields();
}

PrintChoices PrintForm::choices() const
{
    PrintChoices choices = m_initial;
    choices.booklet = m_ui->booklet->recipe();
    choices.isCodeMistyped = m_ui->booklet->isCodeMistyped();
    choices.options = {.paper = static_cast<Paper>(m_ui->paper->currentIndex()),
                       .perPage = m_ui->perPage->currentData().toInt(),
                       .largePrint = m_ui->largePrint->isChecked(),
                       .withProgress = m_ui->withProgress->isChecked(),
                       .withSolutions = m_ui->withSolutions->isChecked(),
                       .withNameLine = m_ui->withNameLine->isChecked(),
                       .title = m_ui->title->text(),
                       .qr = {.kind = static_cast<QrChoice::Kind>(m_ui->qr->currentIndex()),
                              .address = m_ui->qrAddress->text().trimmed()}};
    choices.toPdf = isToPdf();
    if (const QVariant name = m_ui->destination->currentData(); name.isValid())
        choices.printer.name = name.toString();
    choices.printer.twoSided = m_ui->twoSided->isChecked();
    choices.pages = m_ui->pages->text();
    choices.copies = m_ui->copies->value();
    return choices;
}

void PrintForm::setPrinters(const QStringList& names)
{
    QComboBox* box = m_ui->destination;
    const bool toPdf = isToPdf() || names.isEmpty();
    QSignalBlocker blocker(box);
    if (!names.isEmpty()) {
        while (box->count() > 1)
            box->removeItem(0);
        for (const QString& name : names)
            box->insertItem(box->count() - 1, name, name);
    }
    if (toPdf)
        box->setCurrentIndex(box->count() - 1);
    else
        select(box, m_initial.printer.name);
    blocker.unblock();
    showRelevantFields();
    emit changed();
}

void PrintForm::setTwoSidedPossible(bool possible)
{
    m_isTwoSidedPossible = possible;
    showRelevantFields();
}

void PrintForm::watchFields()
{
    const auto report = [this] {
        showRelevantFields();
        emit changed();
    };
    connect(m_ui->source, &QComboBox::currentIndexChanged, this, &PrintForm::followSource);
    connect(m_ui->booklet, &BookletFields::changed, this, report);
    connect(m_ui->booklet, &BookletFields::playWanted, this, &PrintForm::playWanted);
    connect(m_ui->booklet, &BookletFields::exportWanted, this, &PrintForm::exportWanted);
    for (const auto* box : findChildren<QComboBox*>(Qt::FindDirectChildrenOnly))
        connect(box, &QComboBox::currentIndexChanged, this, report);
    for (const auto* box : findChildren<QCheckBox*>())
        connect(box, &QCheckBox::toggled, this, report);
    connect(m_ui->copies, &QSpinBox::valueChanged, this, report);
    for (const auto* edit : {m_ui->title, m_ui->qrAddress, m_ui->pages})
        connect(edit, &QLineEdit::textChanged, this, report);
}

/// What the player has just changed stays, and the rest is as it last was for this source.
void PrintForm::followSource()
{
    const PaperOptions shown = choices().options;
    const PaperOptions before = m_initial.options;
    m_initial.turnTo(source());
    const PaperOptions& next = m_initial.options;
    const QSignalBlocker blocker(this);
    if (shown.title == before.title)
        m_ui->title->setText(next.title);
    if (shown.perPage == before.perPage)
        select(m_ui->perPage, next.perPage);
    if (shown.withSolutions == before.withSolutions)
        m_ui->withSolutions->setChecked(next.withSolutions);
    if (shown.withNameLine == before.withNameLine)
        m_ui->withNameLine->setChecked(next.withNameLine);
}

void PrintForm::showRelevantFields()
{
    QFormLayout* form = m_ui->form;
    form->setRowVisible(m_ui->booklet, source() == Source::NewBooklet);
    form->setRowVisible(m_ui->withProgress,
                        (source() == Source::ThisPuzzle && m_puzzleHasProgress)
                            || (source() == Source::Collection && m_collectionHasProgress));
    form->setRowVisible(m_ui->qrAddress,
                        m_ui->qr->currentIndex() == static_cast<int>(QrChoice::Kind::Address));
    form->setRowVisible(m_ui->twoSided, m_isTwoSidedPossible && !isToPdf());
}

Source PrintForm::source() const
{
    return static_cast<Source>(m_ui->source->currentData().toInt());
}

/// The PDF is the last destination.
bool PrintForm::isToPdf() const
{
    return m_ui->destination->currentIndex() == m_ui->destination->count() - 1;
}

} // namespace ninefold
