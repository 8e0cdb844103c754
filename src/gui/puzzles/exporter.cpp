#include "gui/puzzles/exporter.h"

#include "formats/output_file.h"
#include "formats/writer.h"
#include "render/board_painter.h"
#include "text/reading/reading.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace ninefold {
namespace {

using Target = Exporter::Target;

std::vector<Target> allTargets()
{
    std::vector<Target> targets(allFormats.begin(), allFormats.end());
    targets.emplace_back();
    return targets;
}

QString suffixOf(Target target)
{
    const std::string_view suffix = target ? fileSuffix(*target) : "png";
    return QString::fromLatin1(suffix.data(), std::ssize(suffix));
}

/// A suffix that was typed outweighs the list of formats.
Target targetFor(const QString& path, Target listed)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const std::vector<Target> targets = allTargets();
    const auto named = std::ranges::find(targets, suffix, suffixOf);
    return suffixOf(listed) == suffix || named == targets.end() ? listed : *named;
}

/// Always light, since it goes into other people's pages and chats.
QImage pictureOf(const Position& position)
{
    constexpr int side = 480;
    constexpr int margin = 10;
    constexpr int scale = 2;
    const bool hasCornerNotes = std::ranges::any_of(
        position.marks, [](const CellMarks& marks) { return !marks.cornerNotes.empty(); });
    QImage image(side * scale, side * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    const QRect area(margin, margin, side - 2 * margin, side - 2 * margin);
    BoardPainter(BoardGeometry::snapped(position.layout(), area, 1), Theme::light())
        .paint(painter,
               {.position = position,
                .noteStyle = hasCornerNotes && position.links.empty() ? NoteStyle::CornerAndCenter
                                                                      : NoteStyle::FixedPlaces});
    return image;
}

std::string bytesOf(const Puzzle& puzzle, Target target)
{
    if (target)
        return writePuzzle(puzzle, *target);
    QBuffer buffer;
    pictureOf(puzzle.position()).save(&buffer, "PNG");
    return buffer.data().toStdString();
}

bool suits(const Puzzle& puzzle, Target target)
{
    return !target || canHold(*target, puzzle.givens().layout());
}

bool losesProgress(const Puzzle& puzzle, Target target)
{
    return puzzle.hasProgress() && target && capacityOf(*target) == Capacity::Givens;
}

} // namespace

Exporter::Exporter(std::function<Puzzle()> current, QWidget* window)
    : QObject(window), m_current(std::move(current)), m_window(window)
{
}

void Exporter::fillCopyMenu(QMenu& menu, Offer offer)
{
    menu.clear();
    const Puzzle puzzle = m_current();
    const auto add = [&](Target target) {
        QAction* action = menu.addAction(nameOf(target), this, [this, target] { copy(target); });
        action->setEnabled(suits(puzzle, target));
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
    add(std::nullopt);
}

void Exporter::askToExport()
{
    std::vector<Target> targets = allTargets();
    std::erase_if(targets, [&](Target target) { return !suits(m_current(), target); });
    const Target first = suits(m_current(), m_lastTarget) ? m_lastTarget : Format::Json;
    QStringList filters;
    for (const Target target : targets)
        filters.append(filterOf(target));
    auto* dialog = new QFileDialog(m_window, tr("Export"), m_lastFolder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectNameFilter(filterOf(first));
    dialog->setDefaultSuffix(suffixOf(first));
    dialog->selectFile(QStringLiteral("sudoku"));

    const auto listed = [=] {
        return targets[std::max<qsizetype>(filters.indexOf(dialog->selectedNameFilter()), 0)];
    };
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [=] { dialog->setDefaultSuffix(suffixOf(listed())); });
    connect(dialog, &QFileDialog::fileSelected, this, [this, listed](const QString& path) {
        m_lastTarget = targetFor(path, listed());
        m_lastFolder = QFileInfo(path).path();
        exportTo(path, m_lastTarget);
    });
    dialog->open();
}

void Exporter::copy(Target target)
{
    const Puzzle puzzle = m_current();
    if (!suits(puzzle, target)) {
        emit failed(Reading::cannotHold(target.value()));
        return;
    }
    if (target) {
        // One line is pasted into a chat or an address bar, where a newline would send it.
        QString text = QString::fromStdString(writePuzzle(puzzle, *target));
        text.chop(text.count(u'\n') == 1 ? 1 : 0);
        QGuiApplication::clipboard()->setText(text);
    } else {
        QGuiApplication::clipboard()->setImage(pictureOf(puzzle.position()));
    }
    emit succeeded(losesProgress(puzzle, target)
                       ? tr("The puzzle was copied, without your progress.")
                       : tr("The puzzle was copied."));
}

void Exporter::exportTo(const QString& path, Target target)
{
    const Puzzle puzzle = m_current();
    const QString name = QFileInfo(path).fileName();
    if (!suits(puzzle, target))
        emit failed(Reading::cannotHold(target.value()));
    else if (const std::optional<WriteError> error = replaceFile(path, bytesOf(puzzle, target)))
        emit failed(Reading::error(*error));
    else if (losesProgress(puzzle, target))
        emit succeeded(tr("The puzzle was exported to “%1”, without your progress.").arg(name));
    else
        emit succeeded(tr("The puzzle was exported to “%1”.").arg(name));
}

QString Exporter::nameOf(Target target)
{
    return target ? Reading::format(*target) : tr("Picture");
}

QString Exporter::filterOf(Target target)
{
    QString name = nameOf(target);
    if (target && capacityOf(*target) == Capacity::Everything)
        name = tr("%1, with all progress").arg(name);
    else if (target && capacityOf(*target) == Capacity::EntriesAndCandidates)
        name = tr("%1, with entries and candidates").arg(name);
    return QStringLiteral("%1 (*.%2)").arg(name, suffixOf(target));
}

} // namespace ninefold
