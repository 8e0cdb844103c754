#include "render/paper/page_output.h"

#include "render/paper/page_painter.h"

#include <QFileInfo>
#include <QIODevice>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>

#include <future>
#include <queue>
#include <thread>

namespace ninefold {
namespace {

/// Gathers what QPdfWriter writes, since that ignores a failed write, even to a full disk.
class PendingBytes : public QIODevice {
public:
    PendingBytes() { open(WriteOnly); }

    bool moveTo(OutputFile& file) { return file.write(std::exchange(m_bytes, {})); }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override
    {
        m_bytes.append(data, size);
        return size;
    }

private:
    std::string m_bytes;
};

/// Works out the coming pages on other cores while one is painted. That is where puzzles are
/// made, solved and graded, which for hard ones takes longer than the painting.
class PagesAhead {
public:
    PagesAhead(const PrintRun& run, std::stop_token stop) : m_run(&run), m_stop(std::move(stop)) {}

    std::optional<PaperPage> next()
    {
        while (m_begun < m_run->pageCount() && m_coming.size() < m_depth) {
            const int number = m_run->pages[m_begun++ % std::ssize(m_run->pages)];
            m_coming.push(
                std::async(std::launch::async, &Booklet::page, &m_run->booklet, number, m_stop));
        }
        std::optional<PaperPage> page = m_coming.front().get();
        m_coming.pop();
        return page;
    }

private:
    const PrintRun* m_run;
    std::stop_token m_stop;
    std::size_t m_depth = std::thread::hardware_concurrency() + 1;
    qint64 m_begun = 0;
    std::queue<std::future<std::optional<PaperPage>>> m_coming;
};

/// By its content, since a name can be anything. An empty file has nothing to lose.
bool holdsOtherThanPdf(const QString& path)
{
    const QByteArray signature = "%PDF-";
    const QFileInfo target(path);
    QFile file(path);
    return target.isFile() && target.size() > 0
           && !(file.open(QIODevice::ReadOnly) && file.read(signature.size()) == signature);
}

} // namespace

bool paintRun(QPainter& painter, QPagedPaintDevice& device, const PrintRun& run,
              const QMarginsF& unprintable, const std::stop_token& stop,
              const PageListener& listener)
{
    const PagePainter pagePainter(run.booklet, unprintable);
    PagesAhead pages(run, stop);
    for (qint64 done = 0; done < run.pageCount(); ++done) {
        const std::optional<PaperPage> page = pages.next();
        if (!page || stop.stop_requested() || (done > 0 && !device.newPage()))
            return false;
        pagePainter.paint(painter, *page);
        if (listener)
            listener();
    }
    return !stop.stop_requested();
}

std::optional<WriteError> writePdf(const PrintRun& run, const QString& path,
                                   const std::stop_token& stop, const PageListener& listener)
{
    if (holdsOtherThanPdf(path))
        return WriteError{WriteError::Code::NotPdf, path};
    OutputFile file(path);
    if (file.error())
        return file.error();

    // Not QPrinter, which looks for printers even to write a file.
    PendingBytes bytes;
    QPdfWriter writer(&bytes);
    writer.setPageLayout({pageSizeOf(run.booklet.options().paper), QPageLayout::Portrait, {}});
    writer.setTitle(PagePainter::documentTitleOf(run.booklet));
    writer.setCreator("Ninefold");

    std::stop_source giveUp;
    const std::stop_callback onStop(stop, [&] { giveUp.request_stop(); });
    QPainter painter(&writer);
    const bool isWhole = paintRun(painter, writer, run, {}, giveUp.get_token(), [&] {
        if (!bytes.moveTo(file))
            giveUp.request_stop();
        if (listener)
            listener();
    });
    painter.end();
    return isWhole && bytes.moveTo(file) ? file.commit() : file.error();
}

QImage pictureOfPage(const Booklet& booklet, int number, const QMarginsF& unprintable, QSize pixels,
                     const std::stop_token& stop)
{
    const std::optional<PaperPage> page = booklet.page(number, stop);
    if (!page)
        return {};
    // Painted large and then reduced, or lines thinner than a pixel would come and go.
    constexpr int pixelsPerMillimeter = 10;
    const QSizeF paper = millimetersOf(booklet.options().paper);
    QImage sheet((paper * pixelsPerMillimeter).toSize(), QImage::Format_RGB32);
    sheet.setDotsPerMeterX(1000 * pixelsPerMillimeter);
    sheet.setDotsPerMeterY(1000 * pixelsPerMillimeter);
    sheet.fill(Qt::white);
    QPainter painter(&sheet);
    PagePainter(booklet, unprintable).paint(painter, *page);
    painter.end();
    return sheet.scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace ninefold
