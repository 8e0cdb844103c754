// The yardstick for start-up time and memory: an empty Qt window of the game's size.

#include <QApplication>
#include <QWidget>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QWidget window;
    window.resize(1020, 716);
    window.show();
    return QApplication::exec();
}
