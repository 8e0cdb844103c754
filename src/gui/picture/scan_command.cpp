#include "core/line.h"
#include "formats/writer.h"
#include "gui/picture/picture_reader.h"
#include "gui/terminal_commands.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace ninefold {
namespace {

enum Status { Certain, Uncertain, Failed };

class ScanCommand {
    Q_DECLARE_TR_FUNCTIONS(ninefold::ScanCommand)

public:
    static QCommandLineOption option()
    {
        return {"scan", tr("Read the puzzle in each picture given, and print it as JSON.")};
    }

    static Status run(const QCommandLineParser& parser)
    {
        if (parser.positionalArguments().isEmpty() || parser.optionNames().size() > 1)
            return fail(tr("--scan takes one or more pictures, and no other option."));
        Status status = Certain;
        for (const QString& path : parser.positionalArguments()) {
            const PictureResult result = PictureReader::readFile(path);
            const bool isCertain = result && result->scan->isCertain();
            if (!print(result ? jsonOf(*result->scan, isCertain)
                              : QJsonObject{{"error", result.error().reason}}))
                return fail(tr("The result could not be written."));
            status = std::max(status, !result ? Failed : isCertain ? Certain : Uncertain);
        }
        return status;
    }

private:
    static QJsonObject jsonOf(const vision::Scan& scan, bool isCertain)
    {
        QJsonArray doubtful;
        for (const Cell cell : scan.doubtful)
            doubtful.append(QJsonObject{{"row", cell.row() + 1}, {"column", cell.column() + 1}});
        QJsonObject json{{"puzzle", QString::fromStdString(toLine(scan.position.givens))},
                         {"digits", QString::fromStdString(toLine(scan.position.digits()))},
                         {"doubtful", doubtful},
                         {"certain", isCertain}};
        if (!scan.position.layout().isClassic())
            json["link"] = QString::fromStdString(puzzleLink(Puzzle(scan.position.givens)));
        QJsonArray suggested;
        for (const ClueKind rule : scan.suggestedRules)
            suggested.append(QString::fromStdString(std::string(idOf(rule))));
        if (!suggested.isEmpty())
            json["suggested"] = suggested;
        return json;
    }

    static bool print(const QJsonObject& line)
    {
        const QByteArray json = QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
        return !platform::writeTo(platform::Stream::Output, json.toStdString());
    }

    static Status fail(const QString& reason)
    {
        complain(reason);
        return Failed;
    }
};

} // namespace

QCommandLineOption scanOption()
{
    return ScanCommand::option();
}

int runScanCommand(const QCommandLineParser& parser)
{
    return ScanCommand::run(parser);
}

} // namespace ninefold
