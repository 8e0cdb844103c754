#include "text/teaching/lessons.h"

namespace ninefold {

QString Lessons::summaryOf(Technique technique)
{
    switch (technique) {
    case Technique::FullHouse:
        return tr("The last empty cell of a row, column or box");
    case Technique::HiddenSingle:
        return tr("A digit that has only one place left");
    case Technique::CageLastCell:
        return tr("The sum tells the last digit of a cage");
    case Technique::CageCombinations:
        return tr("Only a few sets of digits make a sum");
    case Technique::NakedSingle:
        return tr("A cell that has only one digit left");
    case Technique::Pointing:
        return tr("A box keeps a digit to one row or column");
    case Technique::Claiming:
        return tr("A row or column keeps a digit to one box");
    case Technique::InnieOutie:
        return tr("One cell is left over from a sum of 45");
    case Technique::CageLockedDigit:
        return tr("A digit that a cage cannot do without");
    case Technique::NakedPair:
        return tr("Two cells that can hold only the same two digits");
    case Technique::HiddenPair:
        return tr("Two digits that fit only in the same two cells");
    case Technique::InniesOuties:
        return tr("A few cells are left over from a sum of 45");
    case Technique::LawOfLeftovers:
        return tr("What sticks out of some rows matches what they lack");
    case Technique::NakedTriple:
        return tr("Three cells that share three digits");
    case Technique::HiddenTriple:
        return tr("Three digits that share three cells");
    case Technique::NakedQuad:
        return tr("Four cells that share four digits");
    case Technique::HiddenQuad:
        return tr("Four digits that share four cells");
    case Technique::ClueSingle:
        return tr("A cell on a clue that has only one digit left");
    case Technique::ClueDigits:
        return tr("A clue allows only some digits in its cells");
    case Technique::KropkiPair:
        return tr("Each digit at a dot needs a partner across it");
    case Technique::XvPair:
        return tr("Each digit at an X or V has just one partner");
    case Technique::Thermometer:
        return tr("Each cell is higher than the one before it");
    case Technique::WhisperSides:
        return tr("High and low digits take turns, and 5 stays off");
    case Technique::WhisperPartners:
        return tr("A 4 needs a 9 beside it, and a 6 needs a 1");
    case Technique::CluePair:
        return tr("What one cell can be limits the cell that is tied to it");
    case Technique::RenbanRun:
        return tr("Only a few runs of digits still fit a line");
    case Technique::ArrowSum:
        return tr("The least and the most that an arrow can add up to");
    case Technique::ClueSum:
        return tr("A digit would make a sum too high or too low");
    case Technique::SandwichCrusts:
        return tr("The sum tells how far apart the 1 and the 9 are");
    case Technique::SandwichFilling:
        return tr("The digits between the 1 and the 9 must make the sum");
    case Technique::WidePointing:
        return tr("Pointing that reaches further, as by a knight’s move");
    case Technique::ClueLockedDigit:
        return tr("A digit that a clue cannot do without");
    case Technique::TwoNeighbors:
        return tr("Two cells cannot both be the same partner");
    case Technique::ClueCombinations:
        return tr("List the ways to make a clue’s sum or run");
    case Technique::ClueInnies:
        return tr("Clues leave a few cells over from a sum of 45");
    case Technique::ClueFillings:
        return tr("Try every way to fill a clue, or a few that meet");
    case Technique::ClueClash:
        return tr("A way to fill a clue that leaves a neighbor nothing");
    case Technique::CageClash:
        return tr("A set of digits that leaves a neighbor nothing");
    case Technique::XWing:
        return tr("Two lines keep a digit to two crossing lines");
    case Technique::Swordfish:
        return tr("Three lines keep a digit to three crossing lines");
    case Technique::Jellyfish:
        return tr("Four lines keep a digit to four crossing lines");
    case Technique::Skyscraper:
        return tr("Two pairs of places that stand on one base");
    case Technique::TwoStringKite:
        return tr("A row and a column that are tied in one box");
    case Technique::TurbotFish:
        return tr("Two pairs of places whose ends see each other");
    case Technique::EmptyRectangle:
        return tr("A box keeps a digit to one row and one column");
    case Technique::XyWing:
        return tr("Either digit of a cell forces one of two wings");
    case Technique::XyzWing:
        return tr("An XY-Wing whose pivot has a third digit");
    case Technique::WWing:
        return tr("Two cells with the same pair, joined by one digit");
    case Technique::RemotePair:
        return tr("A path of cells with the same two digits");
    case Technique::FinnedXWing:
        return tr("An X-Wing with extra places in one box");
    case Technique::SashimiXWing:
        return tr("A finned X-Wing that lacks a corner");
    case Technique::SimpleColoring:
        return tr("Two colors for a digit, of which one is right");
    case Technique::UniqueRectangle1:
        return tr("Three corners have only the same two digits");
    case Technique::UniqueRectangle2:
        return tr("Two corners on one side have the same extra digit");
    case Technique::UniqueRectangle3:
        return tr("The extra digits make a set with cells nearby");
    case Technique::UniqueRectangle4:
        return tr("One digit of the pair is locked in two corners");
    case Technique::UniqueRectangle5:
        return tr("Opposite corners have the same extra digit");
    case Technique::UniqueRectangle6:
        return tr("One digit of the pair forms an X-Wing");
    case Technique::HiddenRectangle:
        return tr("A rectangle that hides among other candidates");
    case Technique::AvoidableRectangle1:
        return tr("Three corners hold digits that you entered");
    case Technique::AvoidableRectangle2:
        return tr("Two entered corners, and two with one extra digit");
    case Technique::BugPlusOne:
        return tr("Every cell but one has two candidates");
    case Technique::FinnedSwordfish:
        return tr("A Swordfish with extra places in one box");
    case Technique::SashimiSwordfish:
        return tr("A finned Swordfish with a line that needs its fins");
    case Technique::FinnedJellyfish:
        return tr("A Jellyfish with extra places in one box");
    case Technique::SashimiJellyfish:
        return tr("A finned Jellyfish with a line that needs its fins");
    case Technique::MultiColoring:
        return tr("Two colored networks of one digit that meet");
    case Technique::XChain:
        return tr("A chain that follows one digit");
    case Technique::XyChain:
        return tr("A chain of cells that have two candidates");
    case Technique::Aic:
        return tr("A chain of strong and weak links in turn");
    case Technique::GroupedAic:
        return tr("A chain that takes several cells as one stop");
    case Technique::SueDeCoq:
        return tr("A line and a box share out a set of digits");
    case Technique::AlsXz:
        return tr("Two almost locked sets that share two digits");
    case Technique::AlsXyWing:
        return tr("An XY-Wing that is made of sets");
    case Technique::AlsChain:
        return tr("A chain of almost locked sets");
    case Technique::DeathBlossom:
        return tr("Each digit of a cell locks a different set");
    case Technique::Nishio:
        return tr("Try one place for a digit, and see it fail");
    case Technique::CellForcingChain:
        return tr("Every digit of a cell leads to the same result");
    case Technique::HouseForcingChain:
        return tr("Every place of a digit leads to the same result");
    case Technique::DynamicForcingChain:
        return tr("An assumption whose results build on each other");
    case Technique::NestedForcingChain:
        return tr("An assumption inside an assumption");
    }
    Q_UNREACHABLE();
}

} // namespace ninefold
