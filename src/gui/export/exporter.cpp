#include "gui/export/exporter.h"

#include "formats/output_file.h"
#include "formats/writer.h"
#include "gui/kit/opened.h"
#include "render/paper/picture_folder.h"
#include "text/reading/reading.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>

#include <cerrno>
#include <utility>

namespace ninefold {
namespace {

bool losesProgress(const Puzzle& puzzle, Format format)
{
    return puzzle.hasProgress() && capacityOf(format) == Capacity::Givens;
}

} // namespace

Exporter::Exporter(QWidget* window)
    : QObject(window), m_window(window),
      m_job(std::chrono::milliseconds(400), [this] { emit becameSlow(); })
{
}

void Exporter::fillCopyMenu(QMenu& menu, Offer offer, const ShownBoard& board)
{
    menu.clear();
    const auto add = [&](Format format) {
        QAction* action =
            menu.addAction(Reading::format(format), this,
                           [this, puzzle = board.puzzle, format] { copy(puzzle, format); });
        action->setEnabled(canHold(format, board.puzzle.givens().layout()));
    };
    if (offer == Offer::Common) {
        for (const Format format : {Format::Line, Format::Grid, Format::Link, Format::FPuzzles})
            add(format);
    } else {
        for (const bool isGivensOnly : {true, false}) {
            menu.addSection(isGivensOnly ? tr("Givens only") : tr("With progress"));
            for (const Format format : allFormats) {
                if ((capacityOf(format) == Capacity::Givens) == isGivensOnly)
                    add(format);
            }
        }
    }
    menu.addAction(tr("&Picture of the Board"), this, [this, board] {
        QGuiApplication::clipboard()->setImage(board.image());
        emit succeeded(tr("The board was copied as a picture."));
    });
}

void Exporter::copy(const Puzzle& puzzle, Format format)
{
    if (!canHold(format, puzzle.givens().layout())) {
        emit failed(Reading::cannotHold(format));
        return;
    }
    // One line is pasted into a chat or an address bar, where a newline would send it.
    QString text = QString::fromStdString(writePuzzle(puzzle, format));
    text.chop(text.count(u'\n') == 1 ? 1 : 0);
    QGuiApplication::clipboard()->setText(text);
    emit succeeded(losesProgress(puzzle, format)
                       ? tr("The puzzle was copied, without your progress.")
                       : tr("The puzzle was copied."));
}

void Exporter::askToExport(const ShownBoard& board)
{
    ask(ExportTargets::forBoard(board.puzzle.givens().layout()), board.puzzle.title(), nullptr,
        [this, board](const QString& path, const ExportTarget& target) {
            exportTo(path, target, board);
        });
}

void Exporter::askToExport(const PuzzleList& list, QDialog* asker)
{
    ask(ExportTargets::forList(list), list.title, asker,
        [this, list](const QString& path, const ExportTarget& target) {
            exportTo(path, target, list);
        });
}

void Exporter::ask(const ExportTargets& targets, const QString& title, QDialog* asker, Export write)
{
    // What comes of it is said in the window, which the dialog would cover.
    const auto closeAsker = [asker] {
        if (asker)
            asker->done(QDialog::Accepted);
    };
    // A second export would silently end the first.
    if (m_job.isRunning()) {
        closeAsker();
        emit wasBusy();
        return;
    }
    const ExportTarget first = targets.firstAfter(m_lastTarget);
    auto* dialog = new QFileDialog(asker ? asker : m_window, tr("Export"), m_lastFolder);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(targets.filters());
    dialog->selectNameFilter(targets.filterOf(first));
    dialog->setDefaultSuffix(ExportTargets::suffixOf(first));
    dialog->selectFile(fileNameFor(title));

    connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, targets](const QString& filter) {
        dialog->setDefaultSuffix(ExportTargets::suffixOf(targets.targetOf(filter)));
    });
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, dialog, targets, write = std::move(write)](const QString& path) {
                m_lastTarget = targets.targetOf(dialog->selectedNameFilter(), path);
                m_lastFolder = QFileInfo(path).path();
                if (const std::optional<QString> refusal = ExportTargets::refusalOf(path))
                    emit failed(*refusal);
                else
                    write(path, m_lastTarget);
            });
    connect(dialog, &QDialog::accepted, this, closeAsker);
    opened(dialog);
}

void Exporter::exportTo(const QString& path, const ExportTarget& target, const ShownBoard& board)
{
    const Puzzle& puzzle = board.puzzle;
    if (const auto* format = std::get_if<Format>(&target)) {
        report(canHold(*format, puzzle.givens().layout())
                   ? save(path, writePuzzle(puzzle, *format),
                          wordsForPuzzle(losesProgress(puzzle, *format)))
                   : Outcome{false, Reading::cannotHold(*format)});
    } else if (const auto picture = std::get<PictureTarget>(target);
               picture.shows == PictureTarget::Shows::Board) {
        QBuffer png;
        board.image().save(&png, "PNG");
        report(save(path, png.data().toStdString(),
                    tr("The board was exported to “%1”, as it is shown.")));
    } else {
        m_job.start(
            [=](const std::stop_token& stop) { return savePicture(path, picture, puzzle, stop); },
            [this](const Outcome& outcome) { report(outcome); });
    }
}

void Exporter::exportTo(const QString& path, const ExportTarget& target, const PuzzleList& list)
{
    m_job.start(
        [=](const std::stop_token& stop) {
            const auto* format = std::get_if<Format>(&target);
            return format ? saveList(path, *format, list, stop)
                          : savePictures(path, std::get<PictureTarget>(target), list, stop);
        },
        [this](const Outcome& outcome) { report(outcome); });
}

void Exporter::report(const Outcome& outcome)
{
    if (outcome.isDone)
        emit succeeded(outcome.words);
    else
        emit failed(outcome.words);
}

QString Exporter::wordsForPuzzle(bool losesProgress)
{
    return losesProgress ? tr("The puzzle was exported to “%1”, without your progress.")
                         : tr("The puzzle was exported to “%1”.");
}

Exporter::Outcome Exporter::save(const QString& path, std::string_view bytes, const QString& words)
{
    if (const std::optional<WriteError> error = replaceFile(path, bytes))
        return {false, Reading::error(*error)};
    return {true, words.arg(QFileInfo(path).fileName())};
}

Exporter::Outcome Exporter::savePicture(const QString& path, PictureTarget target,
                                        const Puzzle& puzzle, const std::stop_token& stop)
{
    const bool isSolution = target.shows == PictureTarget::Shows::Solution;
    const PuzzlePicture picture = isSolution ? PuzzlePicture::ofSolution(puzzle, {}, stop)
                                             : PuzzlePicture::ofPuzzle(puzzle, {}, stop);
    if (stop.stop_requested())
        return {};
    const std::optional<QString> flaw = picture.flawOf(tr("This puzzle"));
    if (isSolution && flaw)
        return {false, *flaw};
    const QByteArray bytes = picture.encoded(target.format);
    if (bytes.isEmpty())
        return {false, qt_error_string(ENOMEM)};
    Outcome outcome = save(path, bytes.toStdString(),
                           isSolution ? tr("The solution was exported to “%1”.")
                                      : wordsForPuzzle(puzzle.hasProgress()));
    if (outcome.isDone && flaw)
        outcome.words += u'\n' + *flaw;
    return outcome;
}

Exporter::Outcome Exporter::saveList(const QString& path, Format format, const PuzzleList& list,
                                     const std::stop_token& stop)
{
    const PuzzleWriter writer(format);
    OutputFile file(path);
    file.write(writer.header());
    for (int index = 0; index < list.count && !file.error(); ++index) {
        const std::optional<Puzzle> puzzle = list.at(index, stop);
        if (!puzzle || stop.stop_requested())
            return {};
        if (!canHold(format, puzzle->givens().layout()))
            return {false, Reading::cannotHold(format)};
        file.write(writer.entry(*puzzle));
    }
    file.write(writer.footer());
    if (const std::optional<WriteError> error = file.commit())
        return {false, Reading::error(*error)};
    return {
        true,
        tr("%n puzzle(s) exported to “%1”.", nullptr, list.count).arg(QFileInfo(path).fileName())};
}

Exporter::Outcome Exporter::savePictures(const QString& path, PictureTarget target,
                                         const PuzzleList& list, const std::stop_token& stop)
{
    constexpr int mostNamed = 3;
    const QFileInfo typed(path);
    const QString name = typed.suffix().toLower() == suffixOf(target.format)
                             ? typed.completeBaseName()
                             : typed.fileName();
    const QString folder = typed.dir().absoluteFilePath(name);
    const bool withSolutions = target.shows == PictureTarget::Shows::Solution;
    const PictureFolder::Outcome flaws =
        PictureFolder(folder, target.format, withSolutions).write(list, stop);
    if (!flaws)
        return {false, flaws.error()};
    QStringList lines = flaws->mid(0, mostNamed);
    if (flaws->size() > mostNamed)
        lines << QStringLiteral("…");
    const QString words =
        withSolutions
            ? tr("%n puzzle(s) exported with solutions to the folder “%1”.", nullptr, list.count)
            : tr("%n puzzle(s) exported to the folder “%1”.", nullptr, list.count);
    lines.prepend(words.arg(QDir::toNativeSeparators(folder)));
    return {true, lines.join(u'\n')};
}

} // namespace ninefold
