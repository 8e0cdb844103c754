#include "text/teaching/lessons.h"

namespace ninefold {

QString TechniqueNames::of(Technique technique)
{
    switch (technique) {
    case Technique::FullHouse:
        return tr("Full House");
    case Technique::HiddenSingle:
        return tr("Hidden Single");
    case Technique::CageLastCell:
        return tr("Last Cell of a Cage");
    case Technique::CageCombinations:
        return tr("Cage Combinations");
    case Technique::ClueSingle:
        return tr("Naked Single on a Clue");
    case Technique::ClueDigits:
        return tr("Digits of a Clue");
    case Technique::KropkiPair:
        return tr("Kropki Pair");
    case Technique::XvPair:
        return tr("XV Pair");
    case Technique::Thermometer:
        return tr("Thermometer");
    case Technique::WhisperSides:
        return tr("High and Low");
    case Technique::WhisperPartners:
        return tr("Whisper Partners");
    case Technique::CluePair:
        return tr("Linked Cells");
    case Technique::RenbanRun:
        return tr("Renban Run");
    case Technique::ArrowSum:
        return tr("Arrow Sum");
    case Technique::ClueSum:
        return tr("Least and Most");
    case Technique::SandwichCrusts:
        return tr("Sandwich Crusts");
    case Technique::SandwichFilling:
        return tr("Sandwich Filling");
    case Technique::WidePointing:
        return tr("Extended Pointing");
    case Technique::ClueLockedDigit:
        return tr("Locked Digit on a Clue");
    case Technique::TwoNeighbors:
        return tr("Two Neighbors");
    case Technique::ClueCombinations:
        return tr("Clue Combinations");
    case Technique::ClueInnies:
        return tr("Clue Innies and Outies");
    case Technique::ClueFillings:
        return tr("Every Way to Fill");
    case Technique::ClueClash:
        return tr("Clue Clash");
    case Technique::NakedSingle:
        return tr("Naked Single");
    case Technique::Pointing:
        return tr("Pointing");
    case Technique::Claiming:
        return tr("Claiming");
    case Technique::InnieOutie:
        return tr("Innie or Outie");
    case Technique::CageLockedDigit:
        return tr("Locked Digit in a Cage");
    case Technique::NakedPair:
        return tr("Naked Pair");
    case Technique::HiddenPair:
        return tr("Hidden Pair");
    case Technique::InniesOuties:
        return tr("Innies and Outies");
    case Technique::LawOfLeftovers:
        return tr("Law of Leftovers");
    case Technique::NakedTriple:
        return tr("Naked Triple");
    case Technique::HiddenTriple:
        return tr("Hidden Triple");
    case Technique::NakedQuad:
        return tr("Naked Quad");
    case Technique::HiddenQuad:
        return tr("Hidden Quad");
    case Technique::CageClash:
        return tr("Cage Clash");
    case Technique::XWing:
        return tr("X-Wing");
    case Technique::Swordfish:
        return tr("Swordfish");
    case Technique::Jellyfish:
        return tr("Jellyfish");
    case Technique::Skyscraper:
        return tr("Skyscraper");
    case Technique::TwoStringKite:
        return tr("Two-String Kite");
    case Technique::TurbotFish:
        return tr("Turbot Fish");
    case Technique::EmptyRectangle:
        return tr("Empty Rectangle");
    case Technique::XyWing:
        return tr("XY-Wing");
    case Technique::XyzWing:
        return tr("XYZ-Wing");
    case Technique::WWing:
        return tr("W-Wing");
    case Technique::RemotePair:
        return tr("Remote Pair");
    case Technique::FinnedXWing:
        return tr("Finned X-Wing");
    case Technique::SashimiXWing:
        return tr("Sashimi X-Wing");
    case Technique::SimpleColoring:
        return tr("Simple Coloring");
    case Technique::UniqueRectangle1:
        return tr("Unique Rectangle 1");
    case Technique::UniqueRectangle2:
        return tr("Unique Rectangle 2");
    case Technique::UniqueRectangle3:
        return tr("Unique Rectangle 3");
    case Technique::UniqueRectangle4:
        return tr("Unique Rectangle 4");
    case Technique::UniqueRectangle5:
        return tr("Unique Rectangle 5");
    case Technique::UniqueRectangle6:
        return tr("Unique Rectangle 6");
    case Technique::HiddenRectangle:
        return tr("Hidden Rectangle");
    case Technique::AvoidableRectangle1:
        return tr("Avoidable Rectangle 1");
    case Technique::AvoidableRectangle2:
        return tr("Avoidable Rectangle 2");
    case Technique::BugPlusOne:
        return tr("BUG+1");
    case Technique::FinnedSwordfish:
        return tr("Finned Swordfish");
    case Technique::SashimiSwordfish:
        return tr("Sashimi Swordfish");
    case Technique::FinnedJellyfish:
        return tr("Finned Jellyfish");
    case Technique::SashimiJellyfish:
        return tr("Sashimi Jellyfish");
    case Technique::MultiColoring:
        return tr("Multi-Coloring");
    case Technique::XChain:
        return tr("X-Chain");
    case Technique::XyChain:
        return tr("XY-Chain");
    case Technique::Aic:
        return tr("Alternating Chain");
    case Technique::GroupedAic:
        return tr("Grouped Chain");
    case Technique::SueDeCoq:
        return tr("Sue de Coq");
    case Technique::AlsXz:
        return tr("ALS-XZ");
    case Technique::AlsXyWing:
        return tr("ALS-XY-Wing");
    case Technique::AlsChain:
        return tr("ALS Chain");
    case Technique::DeathBlossom:
        return tr("Death Blossom");
    case Technique::Nishio:
        return tr("Nishio");
    case Technique::CellForcingChain:
        return tr("Cell Forcing Chain");
    case Technique::HouseForcingChain:
        return tr("House Forcing Chain");
    case Technique::DynamicForcingChain:
        return tr("Dynamic Forcing Chain");
    case Technique::NestedForcingChain:
        return tr("Nested Forcing Chain");
    }
    Q_UNREACHABLE();
}

} // namespace ninefold
