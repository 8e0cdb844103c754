// Prints the rating alone of each puzzle in a file, where `ninefold-cli rate` adds its level.

#include "core/line.h"
#include "logic/rating/rating.h"

#include <fstream>
#include <iostream>

int main(int argc, char** argv)
{
    std::ifstream input(argc == 2 ? argv[1] : "");
    if (!input) {
        std::cerr << "Usage: bench-rating FILE\n";
        return 2;
    }
    for (std::string line; std::getline(input, line);) {
        const auto puzzle = ninefold::parseLine(line);
        std::cout << (puzzle ? toString(*ninefold::ratingOf(*puzzle)) : "error") << '\n';
    }
}
