#include "vision/sight/cage_reader.h"
#include "vision/sight/cell_reader.h"
#include "vision/sight/lines.h"
#include "vision/sight/mesh.h"
#include "vision/sight/outlines.h"
#include "vision/sight/view.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>
#include <utility>

namespace ninefold::vision {
namespace {

constexpr int glancePitch = 60;
constexpr int studyPitch = 90;

/// What a glance at the cells says of a grid.
struct Tally {
    int digits = 0;
    int others = 0;
    int clashes = 0;
    /// Of the rows or the columns from the first digit to the last, whichever are fewer.
    int span = 0;
    /// Of cages. They are counted only where there are too few digits to go by.
    int sums = 0;

    [[nodiscard]] int clues() const { return digits + sums; }
    [[nodiscard]] bool isPlausible() const
    {
        // A jigsaw can do with eight givens.
        const int fewest = others + clashes == 0 ? 8 : 12;
        return sums >= 4 || (digits >= fewest && digits > others && span >= 7);
    }
};

Tally tallyOf(const CellSightings& cells)
{
    Tally tally;
    std::vector<cv::Point> places;
    const auto digitAt = [&](cv::Point place) { return cells[place.y * gridSide + place.x].digit; };
    for (int index = 0; index < gridCells; ++index) {
        const CellSighting& cell = cells[index];
        tally.others += cell.showsOther() ? 1 : 0;
        if (!cell.showsDigit() || cell.digitOdds < 0.7F)
            continue;
        const cv::Point place(index % gridSide, index / gridSide);
        const auto clashes = [&](cv::Point other) {
            const bool sharesBox = other.x / 3 == place.x / 3 && other.y / 3 == place.y / 3;
            return digitAt(other) == cell.digit
                   && (other.x == place.x || other.y == place.y || sharesBox);
        };
        ++(std::ranges::any_of(places, clashes) ? tally.clashes : tally.digits);
        places.push_back(place);
    }
    const cv::Rect bounds = places.empty() ? cv::Rect() : cv::boundingRect(places);
    tally.span = std::min(bounds.width, bounds.height);
    return tally;
}

struct Candidate {
    Mesh mesh;
    int turns = 0;
    Tally tally;

    /// It has all its lines, and the heavier ones in their places.
    [[nodiscard]] bool isWhole() const { return mesh.walls() > 0.9F && mesh.boxes() == 1; }
    /// Beside the outlines of cages, a mesh that is a little off still sees every wall.
    [[nodiscard]] float fit() const { return mesh.walls() + (mesh.isStraight() ? 0.02F : 0); }
    /// A score by its lines alone. Size counts, since yesterday's solution is often printed small
    /// nearby.
    [[nodiscard]] float lineScore() const
    {
        return mesh.walls() + 0.08F * mesh.boxes() + 0.5F * std::log(sideOf(mesh.corners()));
    }
    [[nodiscard]] bool isClean() const
    {
        return tally.isPlausible() && tally.others + tally.clashes <= 2
               && (tally.span == gridSide || mesh.boxes() == 1);
    }
    /// The same with what a glance at its cells found, which can only lower it.
    [[nodiscard]] float score() const
    {
        const int missing = std::max(0, 20 - tally.clues()) * 3 + std::max(0, 36 - tally.clues());
        const int faults = std::min(8, tally.others + tally.clashes) * 6;
        const int solved = tally.digits > 75 ? 30 : 0;
        return lineScore() - 0.005F * static_cast<float>(missing + faults + solved);
    }
};

class GridSearch {
public:
    explicit GridSearch(const Pyramid& gray) : m_gray(gray), m_views{View::whole(gray)}
    {
        constexpr std::size_t mostViews = 4;
        const std::vector<Quad> outlines = findOutlines(gray);
        for (const Quad& outline : outlines) {
            add(outline);
            if (m_views.size() < mostViews && isSlanted(outline) && !hasWholeGridAt(outline))
                m_views.push_back(View::around(outline, gray));
        }
        for (const View& view : m_views)
            addLatticesOf(view);
    }

    /// The grid that looks most like a puzzle, or failing that, like an empty one.
    [[nodiscard]] std::optional<Candidate> best()
    {
        constexpr std::size_t mostGlances = 8;
        std::ranges::stable_sort(m_candidates, std::greater(), &Candidate::lineScore);
        std::optional<Candidate> best;
        for (Candidate& candidate :
             std::span(m_candidates).first(std::min(mostGlances, m_candidates.size()))) {
            if (best && best->tally.isPlausible() && best->score() >= candidate.lineScore())
                break;
            glanceAt(candidate);

            const auto rank = [](const Candidate& each) {
                return std::pair(each.tally.isPlausible(), each.score());
            };
            if ((candidate.tally.isPlausible() || candidate.isWhole())
                && (!best || rank(candidate) > rank(*best)))
                best = candidate;
        }
        return best;
    }

    /// The lattice of any size with the most walls seen and the fewest missing.
    [[nodiscard]] std::optional<Lattice> likeliestLattice() const
    {
        const auto support = [](const Lattice& lattice) {
            return (lattice.walls - 0.75F) * static_cast<float>(lattice.side * (lattice.side - 1));
        };
        std::optional<Lattice> best;
        for (const int side : {4, 5, 6, 7, 8, 9, 10, 12, 15, 16, 25}) {
            for (const View& view : m_views) {
                const std::vector<Lattice> found = view.lattices(side, 8);
                if (!found.empty() && found[0].walls > 0.9F
                    && (!best || support(found[0]) > support(*best)))
                    best = found[0];
            }
        }
        return best;
    }

private:
    /// Whether a grid with all its lines was already found there.
    [[nodiscard]] bool hasWholeGridAt(const Quad& outline) const
    {
        return std::ranges::any_of(m_candidates, [&](const Candidate& candidate) {
            return candidate.isWhole() && contains(candidate.mesh.corners(), centerOf(outline));
        });
    }

    void add(const Quad& corners)
    {
        constexpr float fewestWalls = 0.15F;
        constexpr float smallestSide = 90;
        if (sideOf(corners) < smallestSide)
            return;
        const Candidate candidate{Mesh(corners, m_gray)};
        if (candidate.mesh.walls() < fewestWalls)
            return;
        const auto twin = std::ranges::find_if(m_candidates, [&](const Candidate& other) {
            return distanceBetween(candidate.mesh.corners(), other.mesh.corners()) < 0.03F;
        });
        if (twin == m_candidates.end())
            m_candidates.push_back(candidate);
        else if (candidate.fit() > twin->fit())
            *twin = candidate;
    }

    void addLatticesOf(const View& view)
    {
        constexpr std::size_t mostLattices = 6;
        std::vector<Lattice> taken;
        for (const Lattice& lattice : view.lattices(gridSide, 50)) {
            // One that is a row or a column off has fewer walls.
            const auto outdoes = [&](const Lattice& other) {
                return other.walls > lattice.walls + 0.04F
                       && distanceBetween(other.corners, lattice.corners) < 0.6F;
            };
            if (taken.size() == mostLattices || lattice.walls < 0.2F)
                break;
            if (std::ranges::none_of(taken, outdoes)) {
                taken.push_back(lattice);
                add(lattice.corners);
            }
        }
    }

    void glanceAt(Candidate& candidate) const
    {
        const cv::Mat grid = candidate.mesh.picture(m_gray, glancePitch);
        const CellSightings cells = glanceAtCells(grid);
        candidate.turns = turnsToUpright(grid, cells);
        const auto tallyUpright = [&] {
            return tallyOf(candidate.turns == 0 ? cells
                                                : glanceAtCells(turned(grid, candidate.turns)));
        };
        candidate.tally = tallyUpright();
        if (candidate.tally.isPlausible() && candidate.tally.digits >= 17)
            return;
        if (candidate.mesh.walls() < 0.7F)
            return;
        if (const std::optional<SumGlance> sums = glanceAtSums(grid)) {
            if (std::exchange(candidate.turns, sums->turns) != sums->turns)
                candidate.tally = tallyUpright();
            candidate.tally.sums = sums->count;
        }
    }

    const Pyramid& m_gray;
    std::vector<View> m_views;
    std::vector<Candidate> m_candidates;
};

/// Part of a larger grid has the lines of a 9x9 one, and a smaller grid has some of them.
bool explains(const Lattice& lattice, const Mesh& mesh)
{
    const Quad corners = mesh.corners();
    const bool fitsBetter = mesh.boxes() < 1 && lattice.walls > mesh.walls() + 0.06F
                            && sideOf(lattice.corners) > 0.6F * sideOf(corners);
    return contains(lattice.corners, centerOf(corners))
           && (lattice.side > gridSide + 1 || fitsBetter);
}

GridSighting study(const Mesh& mesh, int turns, const cv::Mat& color)
{
    const cv::Mat straight = turned(mesh.picture(Pyramid(color), studyPitch), turns);
    cv::Mat gray;
    cv::cvtColor(straight, gray, cv::COLOR_RGB2GRAY);
    GridSighting grid{.cells = studyCells(straight, gray), .surroundings = studyCages(gray)};
    measureLines(grid, gray);
    const Quad corners = mesh.corners();
    for (int corner = 0; corner < 4; ++corner)
        grid.corners[(corner + turns) % 4] = {corners[corner].x, corners[corner].y};
    return grid;
}

Sighting look(const Pixels& pixels, const std::optional<Corners>& corners)
try {
    // The front end owns the threads.
    cv::setNumThreads(0);
    const cv::Mat color(pixels.height, pixels.width, CV_8UC3,
                        const_cast<std::uint8_t*>(pixels.bytes), pixels.bytesPerRow);
    cv::Mat shades;
    cv::cvtColor(color, shades, cv::COLOR_RGB2GRAY);
    const Pyramid gray(shades);

    if (corners) {
        Quad quad;
        std::ranges::transform(*corners, quad.begin(),
                               [](Point corner) { return cv::Point2f(corner.x, corner.y); });
        if (!cv::isContourConvex(quad) || cv::contourArea(quad, true) < gridCells)
            return {};
        return {study(Mesh(quad, gray), 0, color)};
    }

    GridSearch search(gray);
    const std::optional<Candidate> best = search.best();
    if (!best || !best->isClean()) {
        const std::optional<Lattice> lattice = search.likeliestLattice();
        if (lattice && lattice->side != gridSide && (!best || explains(*lattice, best->mesh)))
            return {.otherSide = lattice->side};
    }
    return best ? Sighting{study(best->mesh, best->turns, color)} : Sighting();
} catch (const cv::Exception& error) {
    // The front end does not know OpenCV's own exception.
    if (error.code == cv::Error::StsNoMem)
        throw std::bad_alloc();
    // Its other errors are about a region that it cannot work on, which is no grid.
    return {};
}

} // namespace
} // namespace ninefold::vision

ninefold::vision::Sight* ninefoldSight()
{
    return ninefold::vision::look;
}
