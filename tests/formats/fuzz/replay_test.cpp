#include "core/random.h"
#include "reader_target.h"
#include "support/paths.h"

#include <QDir>
#include <QTest>

namespace replay_test {

using namespace ninefold;

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    /// The target aborts on a fault.
    void damagedSamples()
    {
        const QFileInfoList samples =
            QDir(test::fixturePath("formats")).entryInfoList(QDir::Files, QDir::Name)
            + QDir(test::fixturePath("formats/scl")).entryInfoList(QDir::Files, QDir::Name);
        QVERIFY(samples.size() > 50);
        Random random(Seed{1});
        for (const QFileInfo& sample : samples) {
            QFile file(sample.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QByteArray bytes = file.readAll();
            for (int round = 0; round < 30 && !bytes.isEmpty(); ++round) {
                LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.constData()),
                                       static_cast<std::size_t>(bytes.size()));
                const int size = static_cast<int>(bytes.size());
                const QByteArray piece = bytes.mid(random.below(size), random.below(3));
                bytes.replace(random.below(size), 1, piece);
            }
        }
    }
};

QTEST_MAIN(ReplayTest)

} // namespace replay_test

#include "replay_test.moc"
