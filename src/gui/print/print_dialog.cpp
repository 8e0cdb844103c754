#include "gui/print/print_dialog.h"

#include "gui/appearance.h"
#include "gui/dialogs/scrolling_dialog.h"
#include "gui/export/export_target.h"
#include "gui/kit/labels.h"
#include "gui/kit/opened.h"
#include "gui/print/print_session.h"
#include "gui/session/settings.h"
#include "render/paper/page_painter.h"
#include "ui_print_dialog.h"

#include <QApplication>
#include <QFileDialog>
#include <QScrollBar>
#include <QShortcut>
#include <QStandardPaths>

#include <algorithm>

namespace ninefold {

PrintDialog::PrintDialog(Printable printable, Settings& settings, QWidget* parent)
    : QDialog(parent), m_settings(settings), m_ui(std::make_unique<Ui::PrintDialog>())
{
    m_ui->setupUi(this);
    m_ui->heading->setFont(fontOf(TextStyle::Title));
    // The form lies on a card.
    m_ui->form->setAutoFillBackground(false);
    m_ui->scroller->viewport()->setAutoFillBackground(false);
    const Preferences& preferences = settings.get();
    const PrintChoices remembered{
        preferences.print,
        preferences.booklet.value_or(BookletRecipe{
            BookletRecipe::rowsOf(preferences.firstBookletCounts), freshBookletSeed()})};
    m_pdfFolder = remembered.pdfFolder;
    m_ui->form->fill(printable, remembered);
    m_ui->form->setFocus();
    m_ui->buttons->button(QDialogButtonBox::Ok)->setDefault(true);
    m_session = std::make_unique<PrintSession>(std::move(printable));
    connectParts();
    fitToScreen();
    m_session->choose(m_ui->form->choices());
}

PrintDialog::~PrintDialog() = default;

void PrintDialog::accept()
{
    if (!m_session->canStart())
        return;
    if (m_ui->form->choices().toPdf)
        askForPdfPath();
    else
        m_session->sendToPrinter();
}

void PrintDialog::reject()
{
    if (m_session->isPrinting())
        m_session->cancel();
    else
        QDialog::reject();
}

void PrintDialog::done(int result)
{
    const PrintChoices choices = m_ui->form->choices();
    Preferences preferences = m_settings.get();
    preferences.print = static_cast<const PrintPreferences&>(choices);
    preferences.print.pdfFolder = m_pdfFolder;
    preferences.booklet = choices.booklet;
    m_settings.set(preferences);
    QDialog::done(result);
}

void PrintDialog::connectParts()
{
    PrintSession* session = m_session.get();
    connect(m_ui->form, &PrintForm::changed, session,
            [this] { m_session->choose(m_ui->form->choices()); });
    connect(session, &PrintSession::printersFound, m_ui->form, &PrintForm::setPrinters);
    connect(session, &PrintSession::changed, this, &PrintDialog::showStatus);
    connect(session, &PrintSession::pagesChanged, this, [this] { turnPage(0); });
    connect(session, &PrintSession::finished, this, [this](const QString& report) {
        emit printed(report);
        done(Accepted);
    });
    connect(m_ui->form, &PrintForm::playWanted, this, [this] {
        const PrintChoices choices = m_ui->form->choices();
        done(Accepted);
        emit playWanted(choices.booklet, choices.options.title.simplified());
    });
    connect(m_ui->form, &PrintForm::exportWanted, this, [this] {
        const PrintChoices choices = m_ui->form->choices();
        emit exportWanted(choices.booklet, choices.options.title.simplified());
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &PrintDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &PrintDialog::reject);

    // A scroll area follows only Tab. It is queued, since a new row has no place yet.
    connect(qApp, &QApplication::focusChanged, this, &PrintDialog::showFocus, Qt::QueuedConnection);

    constexpr int allTheWay = 1 << 30;
    const auto turnOn = [this](const QKeySequence& keys, int step) {
        new QShortcut(keys, this, this, [this, step] { turnPage(step); });
    };
    turnOn(Qt::Key_PageUp, -1);
    turnOn(Qt::Key_PageDown, 1);
    turnOn(Qt::CTRL | Qt::Key_PageUp, -allTheWay);
    turnOn(Qt::CTRL | Qt::Key_PageDown, allTheWay);
    connect(m_ui->previous, &QPushButton::clicked, this, [this] { turnPage(-1); });
    connect(m_ui->next, &QPushButton::clicked, this, [this] { turnPage(1); });
}

void PrintDialog::fitToScreen()
{
    // Room for the form whichever of its rows are showing, and for a scroll bar beside it.
    m_ui->scroller->setMinimumWidth(m_ui->form->widestMinimum()
                                    + m_ui->scroller->verticalScrollBar()->sizeHint().width());
    m_ui->card->setMaximumWidth(40 * textUnit());
    const QMargins margins = layout()->contentsMargins();
    setMinimumWidth(margins.left() + m_ui->card->minimumSizeHint().width() + margins.right());
    resize(fittedToScreen(QSize(72, 54) * textUnit(), *this));
}

void PrintDialog::resizeEvent(QResizeEvent* /*event*/)
{
    fitPreview();
}

/// Where there is no room for both, the preview gives way to the form.
void PrintDialog::fitPreview()
{
    m_ui->previewPane->setVisible(width() >= minimumWidth() + m_ui->halves->spacing()
                                                 + m_ui->previewPane->minimumSizeHint().width());
}

void PrintDialog::showFocus()
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    if (QWidget* field = focusWidget())
        m_ui->scroller->ensureWidgetVisible(field, 0, textUnit());
}

void PrintDialog::askForPdfPath()
{
    const QDir folder = !m_pdfFolder.isEmpty() && QFileInfo(m_pdfFolder).isDir()
                            ? m_pdfFolder
                            : QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* chooser = new QFileDialog(this, tr("Save PDF"), {}, tr("PDF files (*.pdf)"));
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix("pdf");
    chooser->setDirectory(folder.exists() ? folder : QDir::home());
    chooser->selectFile(fileNameFor(PagePainter::documentTitleOf(m_session->run()->booklet))
                        + ".pdf");
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_pdfFolder = QFileInfo(path).absolutePath();
        if (m_session->canStart())
            m_session->savePdf(path);
    });
    opened(chooser);
}

void PrintDialog::turnPage(int step)
{
    const PrintRun* run = m_session->run();
    if (!run)
        return;
    const int last = static_cast<int>(run->pages.size()) - 1;
    m_previewed = std::clamp(m_previewed + step, 0, last);
    const int number = run->pages[m_previewed];
    m_ui->preview->showPage(run->booklet, number, m_session->printerFacts().unprintable);
    m_ui->pageNumber->setText(PagePainter::pageLabel(run->booklet, number));
    m_ui->pageNumber->setMinimumWidth(m_ui->pageNumber->fontMetrics().horizontalAdvance(
        PagePainter::pageLabel(run->booklet, run->pages.back())));
    fitPreview();
    m_ui->previous->setEnabled(m_previewed > 0);
    m_ui->next->setEnabled(m_previewed < last);
}

void PrintDialog::showStatus()
{
    const PrintSession::Status status = m_session->status();
    m_ui->status->setText(status.text);
    setInk(m_ui->status, status.isProblem ? Ink::Error : Ink::Quiet);
    m_ui->progress->setVisible(m_session->isPrinting());
    m_ui->progress->setValue(m_session->percentDone());
    m_ui->form->setEnabled(!m_session->isPrinting());
    m_ui->form->setTwoSidedPossible(m_session->printerFacts().canPrintTwoSided);

    QPushButton* start = m_ui->buttons->button(QDialogButtonBox::Ok);
    start->setText(m_ui->form->choices().toPdf ? tr("Save PDF…") : tr("Print"));
    start->setEnabled(m_session->canStart());
}

} // namespace ninefold
