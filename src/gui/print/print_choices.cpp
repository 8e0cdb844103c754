#include "gui/print/print_choices.h"

#include "gui/print/print_words.h"
#include "render/paper/qr_code.h"

namespace ninefold {

PrintPlanner::PrintPlanner(Printable printable)
    : m_thisPuzzle(PuzzleList::of({std::move(printable.puzzle)})),
      m_opened(std::move(printable.collection)), m_openedCode(std::move(printable.collectionCode)),
      m_noteStyle(printable.noteStyle)
{
    m_thisPuzzle.firstNumber = printable.number;
}

Result<PrintRun, QString> PrintPlanner::plan(const PrintChoices& choices)
{
    PaperOptions options = choices.options;
    options.noteStyle = m_noteStyle;
    if (options.qr.kind == QrChoice::Kind::Address && !isQrAddress(options.qr.address))
        return PrintWords::badAddress();
    if (choices.source == PrintChoices::Source::NewBooklet) {
        if (choices.isCodeMistyped)
            return PrintWords::badCode();
        if (const BookletRow* row = choices.booklet.rowOfOtherEdition())
            return PrintWords::otherEdition(*row);
    }
    const Booklet booklet(puzzlesFor(choices), options);
    if (booklet.puzzleCount() == 0)
        return PrintWords::noPuzzles();
    const std::optional<std::vector<int>> pages = booklet.pagesIn(choices.pages);
    if (!pages)
        return PrintWords::badPages(choices.pages, booklet.pageCount());
    return PrintRun{booklet, *pages, choices.copies};
}

PuzzleList PrintPlanner::puzzlesFor(const PrintChoices& choices)
{
    if (choices.source == PrintChoices::Source::NewBooklet)
        return m_newPuzzles.list(choices.booklet);
    if (choices.source == PrintChoices::Source::ThisPuzzle)
        return m_thisPuzzle;
    if (!m_collection) {
        m_collection = PuzzleList::of(std::exchange(m_opened, {}));
        m_collection->bookletCode = m_openedCode;
    }
    return *m_collection;
}

} // namespace ninefold
