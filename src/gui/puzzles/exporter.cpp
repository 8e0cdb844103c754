#include "gui/puzzles/exporter.h"

#include "formats/output_file.h"
#include "formats/writer.h"
#include "render/paper/page_painter.h"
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
    ask(ExportTargets::forBoard(board.puzzle.givens().layout()),
        [this, board](const QString& path, const ExportTarget& target) {
            exportTo(path, target, board);
        });
}

void Exporter::askToExport(const PuzzleList& list)
{
    ask(ExportTargets::forList(list),
        [this, list](const QString& path, const ExportTarget& target) {
            exportTo(path, target, list);
        });
}

void Exporter::ask(const ExportTargets& targets, Export write)
{
    // A second export would silently end the first.
    if (m_job.isRunning()) {
        emit becameSlow();
        return;
    }
    const ExportTarget first = targets.offers(m_lastTarget) ? m_lastTarget : Format::Json;
    auto* dialog = new QFileDialog(m_window, tr("Export"), m_lastFolder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(targets.filters());
    dialog->selectNameFilter(targets.filterOf(first));
    dialog->setDefaultSuffix(ExportTargets::suffixOf(first));
    dialog->selectFile(QStringLiteral("sudoku"));

    connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, targets](const QString& filter) {
        dialog->setDefaultSuffix(ExportTargets::suffixOf(targets.targetOf(filter)));
    });
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, dialog, targets, write = std::move(write)](const QString& path) {
                m_lastTarget = targets.targetOf(dialog->selectedNameFilter(), path);
                m_lastFolder = QFileInfo(path).path();
                write(path, m_lastTarget);
            });
    dialog->open();
}

void Exporter::exportTo(const QString& path, const ExportTarget& target, const ShownBoard& board)
{
    const Puzzle& puzzle = board.puzzle;
    if (const auto* format = std::get_if<Format>(&target)) {
        report(canHold(*format, puzzle.givens().layout())
                   ? save(path, writePuzzle(puzzle, *format), losesProgress(puzzle, *format))
                   : Outcome{false, Reading::cannotHold(*format)});
    } else if (const auto picture = std::get<PictureTarget>(target);
               picture.shows == PictureTarget::Shows::Board) {
        QBuffer png;
        board.image().save(&png, "PNG");
        report(save(path, png.data().toStdString(), false));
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

Exporter::Outcome Exporter::save(const QString& path, std::string_view bytes, bool losesProgress)
{
    if (const std::optional<WriteError> error = replaceFile(path, bytes))
        return {false, Reading::error(*error)};
    const QString words = losesProgress
                              ? tr("The puzzle was exported to “%1”, without your progress.")
                              : tr("The puzzle was exported to “%1”.");
    return {true, words.arg(QFileInfo(path).fileName())};
}

Exporter::Outcome Exporter::savePicture(const QString& path, PictureTarget target,
                                        const Puzzle& puzzle, const std::stop_token& stop)
{
    const bool isSolution = target.shows == PictureTarget::Shows::Solution;
    const PuzzlePicture picture = isSolution ? PuzzlePicture::ofSolution(puzzle, stop)
                                             : PuzzlePicture::ofPuzzle(puzzle, false, stop);
    if (stop.stop_requested())
        return {};
    if (isSolution && !picture.figure().isSolved())
        return {false, tr("Its solution cannot be shown: %1.")
                           .arg(PagePainter::remarksOn(picture.figure()).front())};
    const QByteArray bytes = picture.encoded(target.format);
    if (bytes.isEmpty())
        return {false, qt_error_string(ENOMEM)};
    return save(path, bytes.toStdString(), !isSolution && puzzle.hasProgress());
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
    const PictureFolder::Outcome unsolved =
        PictureFolder(typed.dir().filePath(name), target.format,
                      target.shows == PictureTarget::Shows::Solution)
            .write(list, stop);
    if (!unsolved)
        return {false, unsolved.error()};
    QStringList lines = unsolved->mid(0, mostNamed);
    if (unsolved->size() > mostNamed)
        lines << QStringLiteral("…");
    lines.prepend(tr("%n puzzle(s) exported to the folder “%1”.", nullptr, list.count).arg(name));
    return {true, lines.join(u'\n')};
}

} // namespace ninefold
