#include "cli/pipeline.h"

#include <QTest>

#include <new>

namespace pipeline_test {

using namespace ninefold::cli;

class PipelineTest : public QObject {
    Q_OBJECT

private slots:
    void aJobThatThrowsEndsTheRun()
    {
        for (const std::size_t threads : {1U, 2U}) {
            Pipeline pipeline("-", threads, std::nullopt);
            pipeline.submit(1, [](Piece&, const std::stop_token&) { throw std::bad_alloc(); });
            QVERIFY(pipeline.finish() == ExitStatus::Error);
            QVERIFY(!pipeline.isRunning());
        }
    }
};

QTEST_GUILESS_MAIN(PipelineTest)

} // namespace pipeline_test

#include "pipeline_test.moc"
