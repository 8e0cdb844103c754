#include "gui/print/print_words.h"

#include "generator/generator.h"
#include "gui/print/booklet_recipe.h"
#include "gui/print/printers.h"
#include "render/paper/qr_code.h"
#include "text/names.h"

namespace ninefold {

QString PrintWords::error(const PrinterError& error)
{
    switch (error.code) {
    case PrinterError::Code::NotFound:
        return tr("The printer “%1” was not found.").arg(error.printer);
    case PrinterError::Code::CannotStart:
        return tr("The pages could not be prepared for “%1”.").arg(error.printer);
    case PrinterError::Code::Refused:
        return tr("The printer “%1” did not accept the job: %2").arg(error.printer, error.detail);
    }
    Q_UNREACHABLE();
}

QString PrintWords::badPages(const QString& ranges, int pageCount)
{
    return tr("“%1” is not a valid page range. Use pages between 1 and %2, like 1-3, 5.")
        .arg(ranges, QString::number(pageCount));
}

QString PrintWords::badAddress()
{
    return tr("The QR code needs a full web address of at most %1 characters, such as %2")
        .arg(QString::number(longestQrAddress), "https://example.org/?puzzle=");
}

QString PrintWords::badCode()
{
    return tr("That booklet code is incomplete or has a typo. It is at the bottom of each page.");
}

QString PrintWords::otherEdition(const BookletRow& row)
{
    const QString text = row.edition < editionOf(row.kind)
                             ? tr("That booklet code is from an earlier version of Ninefold, which "
                                  "made other %1 puzzles. Only that version can print them again.")
                             : tr("That booklet code is from a later version of Ninefold, which "
                                  "makes other %1 puzzles. Upgrade to print them.");
    return text.arg(KindNames::of(row.kind));
}

QString PrintWords::notDealt(PuzzleKind kind)
{
    if (isAnyMix(kind))
        return tr("Ninefold makes %1 puzzles only at 6 × 6 and 9 × 9.")
            .arg(KindNames::of(anyMix(PuzzleKind().side)));
    const GenerateError error = checkRequest({.kind = kind}).value();
    switch (error.code) {
    case GenerateError::Code::UnsupportedRule:
        return tr("Ninefold can play %1 puzzles, but cannot make them.")
            .arg(KindNames::rule(error.rule));
    case GenerateError::Code::UnsupportedSize:
        return tr("Ninefold makes %1 puzzles only at 6 × 6 and 9 × 9.")
            .arg(KindNames::rule(error.rule));
    case GenerateError::Code::UnsupportedMix:
        return tr(
            "A mix has at most three rules, and only one of jigsaw, diagonal, windoku and "
            "anti-knight. At 6 × 6 it has two rules, and neither is diagonal or anti-knight.");
    default:
        return tr("Ninefold cannot make %1 puzzles.").arg(KindNames::of(kind));
    }
}

QString PrintWords::noPuzzles()
{
    return tr("Choose at least one puzzle.");
}

QString PrintWords::missingFont()
{
    return tr("Some characters in the title are missing from your fonts and will print as boxes.");
}

} // namespace ninefold
