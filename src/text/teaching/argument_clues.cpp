#include "text/teaching/argument.h"

namespace ninefold {

Argument argumentOf(const CluePattern&, const FoundStep&)
{
    return {};
}

Argument argumentOf(const FillingsPattern&, const FoundStep&)
{
    return {};
}

Argument argumentOf(const ClueLockPattern&, const FoundStep&)
{
    return {};
}

Argument argumentOf(const WidePointingPattern&, const FoundStep&)
{
    return {};
}

Argument argumentOf(const ClueInniesPattern&, const FoundStep&)
{
    return {};
}

Argument argumentOf(const ClueClashPattern&, const FoundStep&)
{
    return {};
}

} // namespace ninefold
