#include "render/bundle.h"

#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QLibraryInfo>

namespace ninefold {
namespace {

QString bundledPath(const QString& name)
{
    return QLibraryInfo::path(QLibraryInfo::DataPath) + "/ninefold/" + name;
}

} // namespace

void installBundledFonts()
{
    const QFileInfoList files = QDir(bundledPath("fonts")).entryInfoList(QDir::Files);
    if (files.isEmpty())
        return;
    for (const QFileInfo& file : files)
        QFontDatabase::addApplicationFont(file.filePath());
    // Or an English Windows would draw Chinese in a mix of Japanese and Chinese fonts.
    QFont::insertSubstitution("Inter", "WenQuanYi Micro Hei");
    QFont::insertSubstitution("monospace", "DejaVu Sans Mono");
}

QString bundledNotices()
{
    QFile file(bundledPath("notices.txt"));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace ninefold
