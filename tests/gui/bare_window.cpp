// The yardstick for start-up time and memory: a Qt window of the game's size. It is empty, and so
// loads no font, unless it is given a word to show.

#include <QApplication>
#include <QLabel>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QWidget window;
    if (argc > 1)
        new QLabel(argv[1], &window);
    window.resize(1020, 716);
    window.show();
    return QApplication::exec();
}
