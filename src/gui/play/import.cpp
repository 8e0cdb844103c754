#include "gui/play/import.h"
#include "gui/print/booklet_recipe.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace ninefold {

ImportWork importOf(const QMimeData* data)
{
    const QMimeData nothing;
    const QMimeData& held = data ? *data : nothing;
    if (const QUrl url = held.urls().value(0); url.isLocalFile())
        return importOfFile(url.toLocalFile());

    return [text = held.text(), html = held.html(),
            picture = PictureReader::pictureIn(held)](const std::stop_token& stop) {
        Import found{readText(text, BadEntries::Skip, stop)};
        // A table copied from a web page keeps its empty cells only as HTML.
        if (!found.text && !html.isEmpty()) {
            if (ReadResult marked = readText(html, BadEntries::Skip, stop))
                found.text = std::move(marked);
        }
        constexpr qsizetype longestCode = 1000;
        found.isBookletCode =
            !found.text && text.size() <= longestCode && BookletRecipe::fromCode(text);
        const bool hasPicture = picture && (!picture->isEmpty() || text.isEmpty());
        if (!found.text && hasPicture && !stop.stop_requested())
            found.picture = PictureReader::readHeld(*picture);
        return found;
    };
}

ImportWork importOfFile(const QString& path)
{
    return [path](const std::stop_token& stop) {
        Import found{.text = readFile(path, BadEntries::Skip, stop),
                     .path = QFileInfo(path).absoluteFilePath()};
        // The reader may know a kind of picture that Qt cannot open, for which there is advice.
        if (!found.text && !stop.stop_requested()
            && (found.text.error().code == ReadError::Code::Picture
                || PictureReader::isPicture(path)))
            found.picture = PictureReader::readFile(path);
        return found;
    };
}

ImportWork importOfArgument(const QString& argument)
{
    if (const QUrl url(argument); url.isLocalFile())
        return importOfFile(url.toLocalFile());
    if (QFileInfo::exists(argument))
        return importOfFile(argument);
    return [argument](const std::stop_token& stop) {
        return Import{readArgument(argument, BadEntries::Skip, stop)};
    };
}

} // namespace ninefold
