// bench-logic levels|paths FILE COUNT: grades or explains COUNT puzzles, spread evenly over a file
// with one on each line, and prints processor times in seconds as JSON.

#include "core/line.h"
#include "logic/grading.h"
#include "logic/way.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <numeric>
#include <string>

using namespace ninefold;

namespace {

std::vector<Grid> sampleOf(const char* path, std::size_t count)
{
    std::vector<Grid> puzzles;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (const auto puzzle = parseLine(line.substr(0, classic::cellCount)))
            puzzles.push_back(*puzzle);
    }
    count = std::min(count, puzzles.size());
    std::vector<Grid> sample(count);
    for (std::size_t index = 0; index < count; ++index)
        sample[index] = puzzles[index * puzzles.size() / count];
    return sample;
}

double secondsSince(std::clock_t start)
{
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void printSpread(const char* name, std::vector<double> times)
{
    std::ranges::sort(times);
    std::printf(R"("%s": {"count": %zu, "mean": %g, "p99": %g, "max": %g})", name, times.size(),
                std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()),
                times[times.size() * 99 / 100], times.back());
}

void gradeAll(const std::vector<Grid>& puzzles)
{
    const char* separator = "{";
    for (const Level cap : allLevels) {
        const std::clock_t start = std::clock();
        const auto within = std::ranges::count_if(
            puzzles, [cap](const Grid& puzzle) { return levelOf(puzzle, cap).has_value(); });
        std::printf(R"(%s"%s": {"within": %td, "mean": %g})", separator,
                    std::string(idOf(cap)).c_str(), within,
                    secondsSince(start) / static_cast<double>(puzzles.size()));
        separator = ", ";
    }
    std::puts("}");
}

void explainAll(const std::vector<Grid>& puzzles)
{
    std::vector<double> ways;
    std::vector<double> slowestWays;
    std::vector<double> paths;
    int solved = 0;
    for (const Grid& puzzle : puzzles) {
        CandidateBoard board(puzzle);
        paths.push_back(0);
        slowestWays.push_back(0);
        while (!board.isFull()) {
            const std::clock_t start = std::clock();
            const Way way = findWay(board, {.uniquenessProven = true});
            ways.push_back(secondsSince(start));
            paths.back() += ways.back();
            slowestWays.back() = std::max(slowestWays.back(), ways.back());
            for (const Step& step : way)
                board.apply(step);
            if (!endsInDigit(way))
                break;
        }
        solved += board.isFull() ? 1 : 0;
    }
    std::printf(R"({"solved": %d, )", solved);
    printSpread("way", ways);
    std::printf(", ");
    printSpread("slowest way", slowestWays);
    std::printf(", ");
    printSpread("path", paths);
    std::puts("}");
}

} // namespace

int main(int argc, char** argv)
{
    const std::string mode = argc == 4 ? argv[1] : "";
    const auto puzzles = mode == "levels" || mode == "paths"
                             ? sampleOf(argv[2], std::strtoul(argv[3], nullptr, 10))
                             : std::vector<Grid>();
    if (puzzles.empty()) {
        std::fputs("Usage: bench-logic levels|paths FILE COUNT, for a file with puzzles\n", stderr);
        return 2;
    }
    if (mode == "levels")
        gradeAll(puzzles);
    else
        explainAll(puzzles);
    return 0;
}
