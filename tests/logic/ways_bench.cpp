// bench-ways SIDE RULE LEVEL COUNT: solves COUNT seeded puzzles by ways and by easiest steps, and
// prints the medians of both, and processor times in seconds, as JSON.

#include "generator/generator.h"
#include "support/solve_path.h"
#include "support/ways.h"

#include <cstdio>
#include <cstdlib>
#include <ctime>

using namespace ninefold;
using test::Removals;

namespace {

void printMedians(const char* name, const std::vector<Removals>& solutions)
{
    std::printf(R"("%s": [%d, %d, %d], )", name,
                test::medianOf(solutions, &Removals::beforeFirstDigit),
                test::medianOf(solutions, &Removals::longestRun),
                test::medianOf(solutions, &Removals::inAll));
}

void printSpread(const char* name, std::vector<double> times)
{
    std::ranges::sort(times);
    std::printf(R"("%s": {"count": %zu, "p99": %g, "max": %g}, )", name, times.size(),
                times.empty() ? 0 : times[times.size() * 99 / 100],
                times.empty() ? 0 : times.back());
}

void measure(const PuzzleRequest& request, std::uint64_t count)
{
    const SearchOptions options{.uniquenessProven = true};
    std::vector<Removals> byEasiestSteps;
    std::vector<Removals> byWays;
    std::vector<double> times;
    std::vector<double> timesOfLongWays;
    int aboveLevel = 0;
    for (std::uint64_t number = 0; number < count; ++number) {
        CandidateBoard board(generatePuzzle(request, Seed{22}, number)->givens);
        byEasiestSteps.emplace_back(test::solvePath(board, options).steps);
        test::SolvePath path;
        while (!board.isFull()) {
            const std::clock_t start = std::clock();
            const Way way = findWay(board, options);
            times.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
            if (way.size() > 1)
                timesOfLongWays.push_back(times.back());
            if (way.empty())
                break;
            for (const Step& step : way)
                board.apply(path.steps.emplace_back(step));
        }
        byWays.emplace_back(path.steps);
        aboveLevel += levelOf(path.hardestTechnique().value()) > request.level ? 1 : 0;
    }
    std::printf("{");
    printMedians("easiest", byEasiestSteps);
    printMedians("ways", byWays);
    printSpread("any way", times);
    printSpread("long way", timesOfLongWays);
    std::printf("\"above level\": %d}\n", aboveLevel);
}

} // namespace

int main(int argc, char** argv)
{
    const std::optional<Level> level = argc == 5 ? levelFromId(argv[3]) : std::nullopt;
    if (!level) {
        std::fputs("Usage: bench-ways SIDE RULE|classic LEVEL COUNT\n", stderr);
        return 2;
    }
    PuzzleKind kind{.side = static_cast<int>(std::strtol(argv[1], nullptr, 10))};
    if (const std::optional<Rule> rule = ruleFromId(argv[2]))
        kind = kind.with(*rule);
    measure(handsomeRequest(*level, kind), std::strtoul(argv[4], nullptr, 10));
    return 0;
}
