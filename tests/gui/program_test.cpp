#include "core/random.h"
#include "generator/generator.h"
#include "gui/make/draft_text.h"
#include "storage/games.h"
#include "support/paths.h"
#include "support/puzzles.h"

#include <QFile>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <sys/stat.h>

namespace program_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

constexpr int patience = 60000;
constexpr QSize screenSize(1100, 800);

/// The cells that show a digit in the ink of entries. Empty before the board is painted.
std::optional<CellSet> paintedEntries(const QImage& screen)
{
    constexpr QRgb frameInk = 0xff1c2330;
    constexpr QRgb entryInk = 0xff1d4fc4;
    const auto isFrame = [&](int x, int y) {
        return (screen.pixel(x, y) | 0xff000000) == frameInk;
    };
    // The longest run of the frame's ink is the board's top edge.
    QRect board;
    for (int y = 0; y < 120; ++y) {
        for (int x = 0, run = 0; x < screen.width(); ++x) {
            run = isFrame(x, y) ? run + 1 : 0;
            if (run > board.width() + 80 || (y == board.top() && run > board.width()))
                board = QRect(x - run + 1, y, run, run);
        }
    }
    if (board.width() < 400)
        return std::nullopt;
    const int side = board.width();
    CellSet cells;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const auto isInner = [&](int offset) {
                return std::abs(offset * 90 / side % 10 * 2 - 9) < 6;
            };
            if (isInner(x) && isInner(y)
                && (screen.pixel(board.topLeft() + QPoint(x, y)) | 0xff000000) == entryInk)
                cells.insert(Cell::at(y * 9 / side, x * 9 / side));
        }
    }
    return cells;
}

} // namespace

/// The real program, on an X server of its own, with real key codes.
class ProgramTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QProcess m_server;
    std::uint64_t m_puzzles = 0;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();

    void start(QProcess& process, const QString& program, const QStringList& arguments)
    {
        process.setProcessEnvironment(m_environment);
        process.start(program, arguments);
    }

    int run(const QString& program, const QString& arguments)
    {
        QProcess process;
        start(process, program, arguments.split(' ', Qt::SkipEmptyParts));
        return process.waitForFinished(patience) ? process.exitCode() : -1;
    }

    /// Xvfb keeps its screen in a file, whose last bytes are the pixels.
    QImage screen()
    {
        QFile file(m_folder.filePath("Xvfb_screen0"));
        QImage image(screenSize, QImage::Format_RGB32);
        if (!file.open(QFile::ReadOnly) || !file.seek(file.size() - image.sizeInBytes())
            || file.read(reinterpret_cast<char*>(image.bits()), image.sizeInBytes()) < 0)
            image.fill(Qt::black);
        return image;
    }

    bool launch(QProcess& game, const QStringList& arguments)
    {
        // The last window's pixels stay until the server has noticed that it is gone.
        const bool cleared = QTest::qWaitFor([&] { return !paintedEntries(screen()); }, patience);
        start(game, programPath("ninefold"), arguments);
        return cleared
               && QTest::qWaitFor([&] { return paintedEntries(screen()).has_value(); }, patience)
               && run("xdotool", "search --onlyvisible --class ninefold windowfocus --sync") == 0;
    }

    /// A puzzle that the shelf holds would be resumed, so each game gets one of its own.
    bool launchNewGame(QProcess& game)
    {
        const Grid givens = generatePuzzle({.level = Level::Medium}, Seed{1}, ++m_puzzles)->givens;
        const auto isAtBoard = [&] {
            return savedPosition().givens == givens && paintedEntries(screen()) == CellSet();
        };
        return givens.isBlank(Cell()) ? launch(game, {QString::fromStdString(toLine(givens))})
                                            && QTest::qWaitFor(isAtBoard, patience)
                                      : launchNewGame(game);
    }

    [[nodiscard]] QString database() const
    {
        return m_folder.filePath("data/ninefold/games.sqlite");
    }

    [[nodiscard]] Position savedPosition() const
    {
        GameStore store(database());
        return store.resume(store.latest().value()).value().position;
    }

private slots:
    void initTestCase()
    {
        m_server.start("Xvfb",
                       {"-displayfd", "1", "-noreset", "-fbdir", m_folder.path(), "-screen", "0",
                        QString("%1x%2x24").arg(screenSize.width()).arg(screenSize.height())});
        QVERIFY(QTest::qWaitFor([&] { return m_server.canReadLine(); }, patience));
        m_environment.insert("DISPLAY", ':' + QString::fromLatin1(m_server.readLine().trimmed()));
        m_environment.insert("QT_QPA_PLATFORM", "xcb");
        m_environment.insert("QT_QPA_PLATFORMTHEME", "none");
        m_environment.insert("QT_SCALE_FACTOR", "1");
        m_environment.insert("XDG_DATA_HOME", m_folder.filePath("data"));
        m_environment.insert("XDG_CONFIG_HOME", m_folder.filePath("config"));
    }

    void cleanupTestCase()
    {
        m_server.terminate();
        m_server.waitForFinished();
    }

    void optionsNeedNoDisplayAndSaveNothing()
    {
        const QString display = m_environment.value("DISPLAY");
        m_environment.remove("DISPLAY");
        const QList statuses{run(programPath("ninefold"), "--help"),
                             run(programPath("ninefold"), "--version"),
                             run(programPath("ninefold"), "--no-such-option")};
        m_environment.insert("DISPLAY", display);
        QCOMPARE(statuses, (QList{0, 0, 2}));
        QVERIFY(!QFile::exists(database()));
    }

    void digitKeysGoByPosition_data()
    {
        // Key codes 10 to 18 are the top row, 87 to 89 the keypad's 1 to 3, 77 Num Lock, 53 X.
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("notes");
        QTest::addColumn<int>("entry");
        QTest::newRow("US") << "us" << "shift+10 ctrl+15 11" << "16" << 2;
        QTest::newRow("French") << "fr" << "ctrl+15 11" << "6" << 2;
        QTest::newRow("French with Shift") << "fr" << "shift+12" << "" << 3;
        QTest::newRow("French mode keys") << "fr" << "53 13 52 14" << "4" << 5;
        QTest::newRow("keypad") << "us" << "shift+88 87" << "2" << 1;
        QTest::newRow("keypad with Num Lock") << "fr" << "77 shift+88 89 77" << "2" << 3;
    }

    void digitKeysGoByPosition()
    {
        QFETCH(const QString, layout);
        QFETCH(const QString, keys);
        QFETCH(const QString, notes);
        QFETCH(const int, entry);
        CellMarks expected{.entry = Digit(entry)};
        for (const QChar note : notes)
            expected.notes.insert(Digit(note.digitValue()));

        // The first event from xdotool switches keyboards, which would undo the layout.
        QCOMPARE(run("xdotool", "key shift"), 0);
        QCOMPARE(run("setxkbmap", layout), 0);
        QProcess game;
        QVERIFY(launchNewGame(game));
        QCOMPARE(run("xdotool", "key " + keys), 0);
        QTRY_COMPARE_WITH_TIMEOUT(savedPosition().marks[Cell()], expected, 20000);
        QCOMPARE(run("xdotool", "key ctrl+q"), 0);
        QVERIFY(game.waitForFinished(patience));
        QCOMPARE(game.exitStatus(), QProcess::NormalExit);
        QCOMPARE(game.exitCode(), 0);
    }

    void itsFoldersAreTheUsersAlone()
    {
        QProcess game;
        QVERIFY(launchNewGame(game));
        game.kill();
        game.waitForFinished();
        for (const char* folder : {"data", "data/ninefold", "config/ninefold"}) {
            struct stat status{};
            QCOMPARE(stat(qPrintable(m_folder.filePath(folder)), &status), 0);
            QCOMPARE(status.st_mode & 0777U, 0700U);
        }
    }

    void itQuitsWhileAPipeStaysSilent()
    {
        const QString pipe = m_folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        QProcess game;
        QVERIFY(launch(game, {pipe}));
        QCOMPARE(run("xdotool", "key ctrl+q"), 0);
        QVERIFY(game.waitForFinished(patience / 2));
        QCOMPARE(game.exitStatus(), QProcess::NormalExit);
        QCOMPARE(game.exitCode(), 0);
    }

    void killedAtRandomItLosesNoPaintedMove()
    {
        QCOMPARE(run("setxkbmap", "us"), 0);
        Random random(Seed{50});
        std::vector<Position> survivors;
        int paintedMoves = 0;
        for (int round = 0; round < 50; ++round) {
            QProcess game;
            QVERIFY(launchNewGame(game));
            QProcess typist;
            start(typist, "xdotool",
                  QString("key --delay 2" + QString(" 5 ctrl+Right").repeated(40)).split(' '));
            const int target = random.below(30);
            // The screen is read first and in no step with the program, which is in mid-stream.
            CellSet painted;
            QVERIFY(QTest::qWaitFor(
                [&] {
                    painted = paintedEntries(screen()).value_or(CellSet());
                    return painted.size() >= target;
                },
                patience));
            game.kill();
            game.waitForFinished();
            QVERIFY(typist.waitForFinished(patience));

            survivors.insert(survivors.begin(), savedPosition());
            QVERIFY(survivors.front().enteredCells().containsAll(painted));
            paintedMoves += painted.size();
        }
        QVERIFY(paintedMoves > 500);
        const std::vector<Game> shelf = shelfAt(database());
        QVERIFY(shelf.size() >= survivors.size());
        for (std::size_t round = 0; round < survivors.size(); ++round) {
            QCOMPARE(shelf[round].position, survivors[round]);
            const Journal& journal = shelf[round].journal;
            QVERIFY(std::ranges::equal(journal, shelf[round].moves, {}, &JournalEntry::move));
            QVERIFY(std::ranges::is_sorted(
                journal, {}, [](const JournalEntry& entry) { return entry.time.value(); }));
        }

        QProcess game;
        QVERIFY(launch(game, {}));
        QTRY_COMPARE(paintedEntries(screen()), survivors.front().enteredCells());
        game.kill();
        game.waitForFinished();
    }

    void killedItLosesNoDraft()
    {
        QCOMPARE(run("setxkbmap", "us"), 0);
        // The numbers of regions are painted as entries are.
        const CellSet numbered = blockAt(Cell(), {3, 1});
        for (const char* keys : {"ctrl+e 5 3 alt+c shift+Down 1 2 alt+r 1 1 1", "ctrl+e"}) {
            QProcess game;
            QVERIFY(launchNewGame(game));
            QCOMPARE(run("xdotool", QString("key --delay 100 ") + keys), 0);
            QTRY_COMPARE_WITH_TIMEOUT(paintedEntries(screen()), numbered, patience);
            game.kill();
            game.waitForFinished();
        }
        const std::vector<StoredDraft> drafts = GameStore(database()).drafts();
        QCOMPARE(drafts.size(), 1U);
        const Draft draft = draftFromText(drafts.front().text).value().state.draft;
        QVERIFY(toLine(draft.position().givens).starts_with("53."));
        QCOMPARE(draft.layout().cages().at(0).sum, 12);
    }
};

QTEST_GUILESS_MAIN(ProgramTest)

} // namespace program_test

#include "program_test.moc"
