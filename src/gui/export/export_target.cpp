#include "gui/export/export_target.h"

#include "text/reading/reading.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace ninefold {

QString fileNameFor(QString title)
{
    constexpr int longest = 60;
    const QString name =
        title.replace(QRegularExpression(R"([/\\:*?"<>|.])"), " ").left(longest).simplified();
    return name.isEmpty() ? QStringLiteral("sudoku") : name;
}

ExportTargets::ExportTargets(std::vector<ExportTarget> formats, bool isForList)
    : m_targets(std::move(formats)), m_isForList(isForList)
{
    using enum PictureTarget::Shows;
    for (const PictureFormat format : {PictureFormat::Svg, PictureFormat::Png})
        m_targets.insert(m_targets.end(),
                         {PictureTarget{format, Puzzle}, PictureTarget{format, Solution}});
    if (!isForList)
        m_targets.emplace_back(PictureTarget{PictureFormat::Png, Board});
}

ExportTargets ExportTargets::forBoard(const Layout& layout)
{
    std::vector<ExportTarget> formats;
    std::ranges::copy_if(allFormats, std::back_inserter(formats),
                         [&layout](Format format) { return canHold(format, layout); });
    return {std::move(formats), false};
}

ExportTargets ExportTargets::forList(const PuzzleList& list)
{
    // A booklet's puzzles do not exist yet, so their kinds must tell what will hold them.
    if (list.kinds == std::set{PuzzleKind()})
        return {{allFormats.begin(), allFormats.end()}, true};
    return {{Format::Line, Format::Csv, Format::Json, Format::Link, Format::FPuzzles}, true};
}

QString ExportTargets::suffixOf(const ExportTarget& target)
{
    if (const auto* picture = std::get_if<PictureTarget>(&target))
        return ninefold::suffixOf(picture->format);
    return QString::fromUtf8(fileSuffix(std::get<Format>(target)));
}

std::optional<QString> ExportTargets::refusalOf(const QString& path)
{
    static const QStringList otherPictures{"AVIF", "BMP",  "EMF",  "EPS",  "GIF", "HEIC", "HEIF",
                                           "ICO",  "JFIF", "JPE",  "JPEG", "JPG", "JXL",  "PSD",
                                           "SVGZ", "TIF",  "TIFF", "WEBP", "WMF"};
    const QString suffix = QFileInfo(path).suffix().toUpper();
    if (suffix == "PDF")
        return tr("To save a PDF, choose Print.");
    if (otherPictures.contains(suffix))
        return tr("Ninefold does not write %1 pictures. End the name with .svg or .png.")
            .arg(suffix);
    return std::nullopt;
}

ExportTarget ExportTargets::firstAfter(ExportTarget last) const
{
    auto* picture = std::get_if<PictureTarget>(&last);
    if (picture && picture->shows == PictureTarget::Shows::Solution)
        picture->shows = PictureTarget::Shows::Puzzle;
    return offers(last) ? last : Format::Json;
}

bool ExportTargets::offers(const ExportTarget& target) const
{
    return std::ranges::count(m_targets, target) > 0;
}

QStringList ExportTargets::filters() const
{
    QStringList filters;
    for (const ExportTarget& target : m_targets)
        filters << filterOf(target);
    return filters;
}

QString ExportTargets::filterOf(const ExportTarget& target) const
{
    const auto* format = std::get_if<Format>(&target);
    QString name = format ? Reading::format(*format) : nameOf(std::get<PictureTarget>(target));
    const Capacity capacity = format && !m_isForList ? capacityOf(*format) : Capacity::Givens;
    if (capacity == Capacity::Everything)
        name = tr("%1, with all progress").arg(name);
    else if (capacity == Capacity::EntriesAndCandidates)
        name = tr("%1, with entries and candidates").arg(name);
    return QStringLiteral("%1 (*.%2)").arg(name, suffixOf(target));
}

ExportTarget ExportTargets::targetOf(const QString& filter) const
{
    return m_targets[std::max<qsizetype>(filters().indexOf(filter), 0)];
}

ExportTarget ExportTargets::targetOf(const QString& filter, const QString& path) const
{
    const ExportTarget listed = targetOf(filter);
    // Of a picture, the suffix says only the format.
    const auto* picture = std::get_if<PictureTarget>(&listed);
    const auto shows = picture && picture->shows == PictureTarget::Shows::Solution
                           ? PictureTarget::Shows::Solution
                           : PictureTarget::Shows::Puzzle;
    std::vector<ExportTarget> all{listed, PictureTarget{PictureFormat::Svg, shows},
                                  PictureTarget{PictureFormat::Png, shows}};
    all.insert(all.end(), allFormats.begin(), allFormats.end());
    const auto named = std::ranges::find(all, QFileInfo(path).suffix().toLower(), suffixOf);
    return named == all.end() ? listed : *named;
}

QString ExportTargets::nameOf(PictureTarget picture) const
{
    const QString format = suffixOf(picture).toUpper();
    if (picture.shows == PictureTarget::Shows::Board)
        return tr("%1 picture of the board as it is shown").arg(format);
    if (picture.shows == PictureTarget::Shows::Solution)
        return (m_isForList ? tr("Folder of %1 pictures, with solutions")
                            : tr("%1 picture of the solution"))
            .arg(format);
    return (m_isForList ? tr("Folder of %1 pictures") : tr("%1 picture of the puzzle")).arg(format);
}

} // namespace ninefold
