#include "vision/camera.h"
#include "vision/invented_app.h"

#include <QGuiApplication>

/// Writes a 12-megapixel photo of a puzzle to the file named, for the benchmark to read.
int main(int argc, char** argv)
{
    using namespace ninefold;
    using namespace ninefold::test;
    const QGuiApplication application(argc, argv);
    Random random(Seed{3});
    const QImage page = inventedScreenshot(gameInProgress(random, 0), random);
    const QImage photo = photographed(
        page.scaled(3000, 2300, Qt::KeepAspectRatio, Qt::SmoothTransformation), 5, random);
    const QImage framed =
        photo.copy(QRect(photo.rect().center() - QPoint(2000, 1500), QSize(4000, 3000)));
    return framed.save(QGuiApplication::arguments().value(1), nullptr, 92) ? 0 : 1;
}
