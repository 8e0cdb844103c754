#include "vision/sight/cell_reader.h"

#include "vision/sight/geometry.h"
#include "vision/sight/ink.h"
#include "vision/sight/network.h"
#include "vision/statistics.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <span>

namespace ninefold::vision {
namespace {

/// The part of the grid that the network sees for a cell, measured in cells from its center.
struct Window {
    cv::Point2f offset;
    float side = 16.F / 15;
};

/// The shades of the middle of a window.
struct Shades {
    float paper = 0;
    /// From the paper to the ink, so negative for dark ink.
    float contrast = 0;
};

Shades shadesOf(const cv::Mat1f& pixels)
{
    const cv::Mat1f middle = pixels({6, 6, 20, 20}).clone();
    const std::vector<float> values(middle[0], middle[0] + middle.total());
    const float paper = median(values);
    const float darkest = quantile(values, 0.01F) - paper;
    const float lightest = quantile(values, 0.988F) - paper;
    return {paper, lightest > -darkest ? lightest : darkest};
}

class Cells {
public:
    /// Given `color`, a cell of a strong tint is seen in the channel that shows its ink best.
    explicit Cells(const cv::Mat& gray, const cv::Mat& color = {})
        : m_size(gray.size()),
          m_pitch(static_cast<float>(std::min(gray.cols, gray.rows)) / (gridSide + 1))
    {
        m_planes.fill(gray);
        if (!color.empty())
            choosePlanes(color);
        std::vector<float> contrasts;
        contrasts.reserve(gridCells);
        for (int cell = 0; cell < gridCells; ++cell)
            contrasts.push_back(contrastOf(cell));
        // Every puzzle fills more cells than lie above this.
        m_ink = std::max(quantile(contrasts, 0.87F), faintestInk);
    }

    /// A light pencil beside black print would pass for what shows through from the back. True if
    /// the handwriting that was seen is that faint, and cells will now be judged by it.
    bool adaptToHand(const CellSightings& seen)
    {
        std::vector<float> contrasts;
        for (int cell = 0; cell < gridCells; ++cell) {
            if (seen[cell].digitOdds > 0.8F && seen[cell].handwritingOdds > 0.8F)
                contrasts.push_back(contrastOf(cell));
        }
        const float ink = std::max(1.4F * median(contrasts), faintestInk);
        if (contrasts.size() < 5 || ink > 0.8F * m_ink)
            return false;
        m_ink = ink;
        return true;
    }

    [[nodiscard]] float pitch() const { return m_pitch; }

    [[nodiscard]] cv::Point2f centerOf(int cell) const
    {
        const cv::Point place(cell % gridSide + 1, cell / gridSide + 1);
        return cv::Point2f(cv::Point(place.x * m_size.width, place.y * m_size.height))
               / (gridSide + 1);
    }

    [[nodiscard]] CellSighting look(int cell, const Window& window = {}, int turns = 0) const
    {
        const cv::Mat1f pixels = turned(cut(cell, window), turns);
        const Shades shades = shadesOf(pixels);
        if (std::abs(shades.contrast) < 0.1F * m_ink)
            return {};
        CellSighting seen = classifyCell(normalized(pixels, shades));
        seen.height *= window.side;
        seen.offset = {window.offset.x + seen.offset.x * window.side,
                       window.offset.y + seen.offset.y * window.side};
        return seen;
    }

    [[nodiscard]] CellSightings lookAtAll() const
    {
        CellSightings seen;
        for (int cell = 0; cell < gridCells; ++cell)
            seen[cell] = look(cell);
        return seen;
    }

private:
    static constexpr float faintestInk = 12;

    [[nodiscard]] float contrastOf(int cell) const
    {
        return std::abs(shadesOf(cut(cell, {})).contrast);
    }

    void choosePlanes(const cv::Mat& color)
    {
        constexpr float strongTint = 80;
        std::array<cv::Mat, 3> channels;
        cv::split(color, channels.data());
        for (int cell = 0; cell < gridCells; ++cell) {
            cv::Mat best = m_planes[cell];
            float bestContrast = 1.5F * contrastOf(cell);
            const cv::Mat gray = best;
            Rgb paper{};
            for (std::size_t channel = 0; channel < channels.size(); ++channel) {
                m_planes[cell] = channels[channel];
                const Shades shades = shadesOf(cut(cell, {}));
                paper[channel] = shades.paper;
                if (std::abs(shades.contrast) > bestContrast) {
                    best = channels[channel];
                    bestContrast = std::abs(shades.contrast);
                }
            }
            m_planes[cell] = colorfulness(paper) > strongTint ? best : gray;
        }
    }

    [[nodiscard]] cv::Mat1f cut(int cell, const Window& window) const
    {
        const int side = cvRound(window.side * m_pitch);
        cv::Mat part;
        cv::getRectSubPix(m_planes[cell], {side, side},
                          centerOf(cell) + window.offset * m_pitch - cv::Point2f(0.5, 0.5), part);
        cv::resize(part, part, {cellInputSide, cellInputSide}, 0, 0, cv::INTER_AREA);
        return part;
    }

    /// Paper becomes 0 and ink 1, but print that shows through from the back stays faint.
    [[nodiscard]] cv::Mat1f normalized(const cv::Mat1f& pixels, const Shades& shades) const
    {
        const float range = std::max(std::abs(shades.contrast), 0.4F * m_ink);
        const cv::Mat scaled = (pixels - shades.paper) / (shades.contrast > 0 ? range : -range);
        return cv::Mat1f(cv::min(cv::max(scaled, -1.5), 1.5));
    }

    /// The whole grid, as each cell is seen in it.
    std::array<cv::Mat, gridCells> m_planes;
    cv::Size m_size;
    float m_pitch;
    float m_ink = 0;
};

/// The window in which this grid's digits stand in the middle, at the size that is read best.
Window bestWindow(const CellSightings& cells)
{
    std::vector<float> heights;
    std::vector<float> across;
    std::vector<float> down;
    for (const CellSighting& cell : cells) {
        if (cell.showsDigit()) {
            heights.push_back(cell.height);
            across.push_back(cell.offset.x);
            down.push_back(cell.offset.y);
        }
    }
    return {{median(across), median(down)}, std::clamp(median(heights) / 0.55F, 0.6F, 1.2F)};
}

/// The mean of the looks. One that saw another digit counts against the likeliest.
CellSighting combined(std::span<const CellSighting> looks)
{
    std::array<float, gridSide + 1> digitOdds{};
    CellSighting mean{.blankOdds = 0};
    const float share = 1 / static_cast<float>(looks.size());
    float anyDigit = 1e-6F;
    for (const CellSighting& look : looks)
        anyDigit += look.digitOdds;
    for (const CellSighting& look : looks) {
        digitOdds[look.digit] += share * look.digitOdds;
        mean.blankOdds += share * look.blankOdds;
        mean.otherOdds += share * look.otherOdds;
        const float trust = look.digitOdds / anyDigit;
        mean.handwritingOdds += trust * look.handwritingOdds;
        mean.height += trust * look.height;
        mean.offset = {mean.offset.x + trust * look.offset.x,
                       mean.offset.y + trust * look.offset.y};
    }
    mean.digit = static_cast<int>(std::max_element(digitOdds.begin() + 1, digitOdds.end())
                                  - digitOdds.begin());
    mean.digitOdds = digitOdds[mean.digit];
    return mean;
}

} // namespace

CellSightings glanceAtCells(const cv::Mat& gray)
{
    return Cells(gray).lookAtAll();
}

int turnsToUpright(const cv::Mat& gray, const CellSightings& glance)
{
    constexpr int enoughCells = 24;
    if (std::ranges::count_if(glance, &CellSighting::showsOther) < 2)
        return 0;
    const Cells cells(gray);
    std::array<float, 4> odds{};
    for (int cell = 0, looked = 0; cell < gridCells && looked < enoughCells; ++cell) {
        if (glance[cell].blankOdds > 0.5F)
            continue;
        ++looked;
        for (int turns = 0; turns < 4; ++turns) {
            const CellSighting seen = turns == 0 ? glance[cell] : cells.look(cell, {}, turns);
            odds[turns] += seen.digitOdds * (1 - seen.handwritingOdds / 2);
        }
    }
    return static_cast<int>(std::ranges::max_element(odds) - odds.begin());
}

CellSightings studyCells(const cv::Mat& color, const cv::Mat& gray)
{
    Cells cells(gray, color);
    CellSightings seen = cells.lookAtAll();
    if (cells.adaptToHand(seen))
        seen = cells.lookAtAll();
    const Window best = bestWindow(seen);
    for (int index = 0; index < gridCells; ++index) {
        CellSighting& cell = seen[index];
        if (cell.blankOdds < 0.98F) {
            cell = combined(std::array{cell, cells.look(index, best),
                                       cells.look(index, {best.offset, 0.87F * best.side})});
        }
        measureInk(cell, color, cells.centerOf(index), cells.pitch());
    }
    return seen;
}

} // namespace ninefold::vision
