#include "gui/picture/picture_reader.h"
#include "vision/camera.h"
#include "vision/invented_app.h"
#include "vision/pencil.h"
#include "vision/printed_page.h"

#include <QGuiApplication>

/// Writes a 12-megapixel photo of a puzzle for the benchmark to read. Its arguments are "classic"
/// or "killer", and the file. The killer is half filled in by hand.
int main(int argc, char** argv)
{
    using namespace ninefold;
    using namespace ninefold::test;
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    Random random(Seed{3});
    QImage page;
    if (arguments.value(1) == "killer") {
        const Position game = gameInProgress(Rule::Killer, Level::Medium, random, 40);
        page = printedPage({Puzzle(game.givens)}, 1, 2);
        writeByHand(page, PictureReader::read(page)->corners, game, random);
    } else {
        page = inventedScreenshot(gameInProgress(random, 0), random);
    }
    const QImage photo = photographed(
        page.scaled(3000, 2300, Qt::KeepAspectRatio, Qt::SmoothTransformation), 5, random);
    const QImage framed =
        photo.copy(QRect(photo.rect().center() - QPoint(2000, 1500), QSize(4000, 3000)));
    return framed.save(arguments.value(2), nullptr, 92) ? 0 : 1;
}
