#include "storage/games.h"
#include "storage/layout_text.h"
#include "storage/upkeep.h"
#include "support/paths.h"
#include "support/random_clues.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

namespace draft_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

QStringList textsOf(GameStore& store)
{
    QStringList texts;
    for (const StoredDraft& draft : store.drafts())
        texts << draft.text;
    return texts;
}

} // namespace

/// Drafts are kept as games are.
class DraftTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    Day m_day;

    [[nodiscard]] QString path() const { return m_folder->filePath("games.sqlite"); }
    [[nodiscard]] QStringList textsInFile() const
    {
        GameStore store(path());
        return textsOf(store);
    }
    bool backUpNextDay() { return !backUp(path(), ++m_day); }

private slots:
    void init()
    {
        m_folder.emplace();
        m_day = toDay(QDate(2027, 1, 1));
    }

    void theLastChangedComesFirst()
    {
        const QDateTime start = QDateTime::currentDateTime();
        GameStore store(path());
        StoredDraft first = store.saveDraft("one");
        const StoredDraft second = store.saveDraft("{\"'; 草稿 🧩\n\"}");
        const StoredDraft third = store.saveDraft({});
        const DraftId id = first.id;
        first = store.saveDraft("one more", first);
        QCOMPARE(first.id, id);
        QVERIFY(first.changed >= start && first.changed <= QDateTime::currentDateTime());
        QCOMPARE(store.saveDraft(second.text, second), second);
        QCOMPARE(GameStore(path()).drafts(), (std::vector{first, third, second}));
        QVERIFY(store.removeDraft(third));
        QCOMPARE(GameStore(path()).drafts(), (std::vector{first, second}));
        QVERIFY(!store.fault() && !store.hasUnsavedMoves());
    }

    void aDraftSurvivesAKill()
    {
        const pid_t child = fork();
        if (child == 0) {
            GameStore store(path());
            store.saveDraft("second", store.saveDraft("first"));
            std::raise(SIGKILL);
        }
        int status = 0;
        QCOMPARE(waitpid(child, &status, 0), child);
        QVERIFY(WIFSIGNALED(status));
        QCOMPARE(textsInFile(), QStringList{"second"});
    }

    void twoWindowsLoseNeithersWork()
    {
        GameStore left(path());
        GameStore right(path());
        const StoredDraft shared = left.saveDraft("shared");
        StoredDraft mine = left.saveDraft("left", shared);
        QCOMPARE(right.saveDraft("shared", shared), shared);
        QVERIFY(right.removeDraft(shared));
        QCOMPARE(textsInFile(), QStringList{"left"});

        StoredDraft theirs = right.saveDraft("right", shared);
        QVERIFY(mine.id == shared.id && theirs.id != shared.id);
        theirs = right.saveDraft("right again", theirs);
        mine = left.saveDraft("left again", mine);
        QCOMPARE(right.drafts(), (std::vector{mine, theirs}));

        QVERIFY(right.removeDraft(mine));
        QVERIFY(left.saveDraft("left at last", mine).id != mine.id);
        QCOMPARE(textsInFile(), (QStringList{"left at last", "right again"}));
    }

    void draftsWaitOutALock_data()
    {
        QTest::addColumn<QString>("next");
        for (const char* next : {"retry", "game", "draft"})
            QTest::newRow(next) << next;
    }

    void draftsWaitOutALock()
    {
        QFETCH(const QString, next);
        GameStore store(path());
        StoredDraft old = store.saveDraft("old");
        const DraftId id = old.id;
        Database(path()).transact([&] {
            store.saveDraft("newer", store.saveDraft("new"));
            old = store.saveDraft("older", store.saveDraft("old still", old));
            QVERIFY(store.removeDraft(store.saveDraft("passing")));
            QVERIFY(!store.removeDraft(old));
            QVERIFY(store.fault() && store.hasUnsavedMoves());
            QCOMPARE(textsOf(store), (QStringList{"older", "newer"}));
        });
        if (next == "retry")
            store.saveWaiting();
        else if (next == "game")
            store.save(someGame());
        else
            store.saveDraft(old.text, old);
        QVERIFY(!store.fault() && !store.hasUnsavedMoves());
        QCOMPARE(textsInFile(), (QStringList{"older", "newer"}));
        QCOMPARE(store.saveDraft("oldest", old).id, id);
        QCOMPARE(textsInFile(), (QStringList{"oldest", "newer"}));
    }

    void aDraftThatIsSavedDoesNotHideAGameThatWaits()
    {
        GameStore store(path());
        store.saveDraft("first");
        Game game = someGame();
        play(game, Cell::at(0, 1), 6);
        Database(path()).transact([&] { store.save(game); });
        store.release(game);
        store.saveDraft("second");
        QVERIFY(store.fault() && store.hasUnsavedMoves());

        store.saveWaiting();
        QVERIFY(!store.fault() && !store.hasUnsavedMoves());
        QCOMPARE(GameStore(path()).find(game.id), game);
    }

    void anEncounterThatWaitsIsAFaultUntilItIsWritten()
    {
        GameStore store(path());
        store.saveDraft("first");
        const Encounter met{freshGameId(), Technique::XWing, Encounter::Kind::Hinted, m_day};
        Database(path()).transact([&] { store.note(met); });
        QVERIFY(store.fault());

        store.saveWaiting();
        QVERIFY(!store.fault());
        QCOMPARE(GameStore(path()).encounters().size(), 1U);
    }

    void aNewerFileIsLeftAlone()
    {
        GameStore(path()).saveDraft("theirs");
        Database(path()).run("PRAGMA user_version = 99");
        const QByteArray before = contentOf(path());
        {
            GameStore store(path());
            store.saveDraft("ours");
            QCOMPARE(store.fault().value().kind, StorageFault::Kind::NewerVersion);
            QCOMPARE(textsOf(store), QStringList{"ours"});
        }
        QCOMPARE(contentOf(path()), before);
    }

    void aFileThatIsDeletedOrReplacedGetsTheDraft()
    {
        GameStore store(path());
        store.saveDraft("other");
        StoredDraft draft = store.saveDraft("1");
        QVERIFY(QFile::remove(path()));
        draft = store.saveDraft("2", draft);
        QCOMPARE(textsInFile(), (QStringList{"2", "other"}));

        GameStore(path() + ".new").saveDraft("stranger");
        QVERIFY(QFile::remove(path()) && QFile::rename(path() + ".new", path()));
        QCOMPARE(store.saveDraft("3", draft).id, draft.id);
        QCOMPARE(textsInFile(), (QStringList{"3", "stranger"}));
    }

    void aRescueTakesEachAsItWasLastChanged_data()
    {
        QTest::addColumn<QString>("lost");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("an index") << "drafts_by_recency" << QStringList{"late", "edited", "kept"};
        QTest::newRow("the table") << "drafts" << QStringList{"deleted", "early", "kept"};
    }

    void aRescueTakesEachAsItWasLastChanged()
    {
        QFETCH(const QString, lost);
        {
            GameStore store(path());
            store.saveDraft("kept");
            const StoredDraft early = store.saveDraft("early");
            const StoredDraft deleted = store.saveDraft("deleted");
            QVERIFY(backUpNextDay());
            store.saveDraft("edited", early);
            QVERIFY(store.removeDraft(deleted));
            store.saveDraft("late");
        }
        zeroRootOf(path(), lost);
        GameStore store(path());
        QTEST(textsOf(store), "expected");
        QCOMPARE(store.file().lastRescue().value().backup.isEmpty(), lost != "drafts");
    }

    void aCorruptPageCostsOnlyItsDrafts()
    {
        constexpr int count = 60;
        {
            GameStore store(path());
            for (int number = 0; number < count; ++number)
                store.saveDraft(QString("draft %1.").arg(number).leftJustified(900));
        }
        zeroPage(path(), int(contentOf(path()).indexOf("draft 30.") / 4096) + 1);
        const qsizetype readable = contentOf(path()).count("draft ");
        QVERIFY(readable < count);
        QCOMPARE(textsInFile().size(), readable);
    }

    void aBackupStaysWhileItAloneHasADraft()
    {
        GameStore(path()).saveDraft("only here");
        QVERIFY(backUpNextDay());
        const QString first = backupsOf(path()).at(0);
        QVERIFY(QFile::remove(path()));
        for (int day = 0; day < 7; ++day) {
            GameStore(path()).saveDraft(QString::number(day));
            QVERIFY(backUpNextDay());
        }
        QCOMPARE(backupsOf(path()).size(), 6);
        QCOMPARE(backupsOf(path()).last(), first);
    }

    void earlierFilesAndDumpsTakeDrafts()
    {
        for (const QString name : {"version-1", "version-2", "version-2-played"}) {
            m_folder.emplace();
            writeFile(path(), contentOf(fixturePath("storage/" + name + ".sqlite")));
            const std::vector<Game> shelf = shelfAt(path());
            QVERIFY(!shelf.empty() && textsInFile().isEmpty());
            GameStore(path()).saveDraft(name);
            Database(path()).run("PRAGMA user_version = 0");
            QCOMPARE(textsInFile(), QStringList{name});
            QCOMPARE(Database(path()).value("PRAGMA user_version").toInt(), 8);
            QCOMPARE(shelfAt(path()), shelf);
        }
    }

    void cluesKeepTheirOrderAndTheirFaults()
    {
        Random random(Seed{8});
        for (int side = smallestSide; side <= largestSide; ++side) {
            std::vector<Clue> clues{{ClueKind::Cage, {Cell::at(1, 1), Cell()}, 999},
                                    {ClueKind::Sandwich, rayFrom(Cell(), {0, 1}, side)},
                                    {ClueKind::Arrow, {Cell()}},
                                    {ClueKind::Renban}};
            for (const ClueKind kind : allClueKinds)
                clues.insert(clues.begin(), randomClue(kind, side, random));
            QVERIFY(cluesFromJson(cluesToJson(clues, side), side) == clues);
        }
    }

    void cluesBeyondTheBoardAreRefused()
    {
        const auto read = [](QByteArray clue) {
            return cluesFromJson(
                QJsonDocument::fromJson('[' + clue.replace('\'', '"') + ']').array(), 4);
        };
        QVERIFY(read("{'kind':'quadruple','cells':[15],'digits':[4]}"));
        for (const char* clue :
             {"{'kind':'odd','cells':[16]}", "{'kind':'odd','cells':[-1]}", "{'kind':'what'}",
              "{'kind':'clone','partners':[0.5]}", "{'kind':'quadruple','digits':[5]}",
              "{'kind':'quadruple','digits':[0]}", "{'kind':'cage','value':'7'}", "7"})
            QVERIFY2(!read(clue), clue);
        QVERIFY(!cluesFromJson(QJsonValue(), 4) && !cluesFromJson(QJsonArray(), 17));
    }
};

QTEST_GUILESS_MAIN(DraftTest)

} // namespace draft_test

#include "draft_test.moc"
