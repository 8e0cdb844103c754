#include "vision/sight/network.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <numeric>
#include <vector>

namespace ninefold::vision {
namespace {

static_assert(std::endian::native == std::endian::little, "as the floats among the weights are");

struct Shape {
    int inputs;
    int outputs;
    int kernel;
    int stride;
    int padding;

    [[nodiscard]] constexpr int weightCount() const { return kernel * kernel * inputs * outputs; }
};

struct DigitNetwork {
    static constexpr std::array<Shape, 7> shapes{{{1, 24, 5, 2, 2},
                                                  {24, 48, 3, 2, 1},
                                                  {48, 48, 3, 1, 1},
                                                  {48, 64, 3, 2, 1},
                                                  {64, 64, 3, 1, 1},
                                                  {64, 96, 4, 1, 0},
                                                  {96, 16, 1, 1, 0}}};
    static constexpr unsigned char bytes[] = {
#include "digits.inc"
    };
};

struct SumNetwork {
    static constexpr std::array<Shape, 7> shapes{{{1, 24, 5, 2, 2},
                                                  {24, 48, 3, 2, 1},
                                                  {48, 48, 3, 1, 1},
                                                  {48, 64, 3, 2, 1},
                                                  {64, 64, 3, 2, 1},
                                                  {64, 96, 3, 1, 0},
                                                  {96, 16, 1, 1, 0}}};
    static constexpr unsigned char bytes[] = {
#include "sums.inc"
    };
};

struct OutlineNetwork {
    static constexpr std::array<Shape, 6> shapes{{{1, 16, 5, 2, 2},
                                                  {16, 24, 3, 2, 1},
                                                  {24, 32, 3, 2, 1},
                                                  {32, 32, 3, 1, 1},
                                                  {32, 48, 5, 1, 0},
                                                  {48, 2, 1, 1, 0}}};
    static constexpr unsigned char bytes[] = {
#include "outlines.inc"
    };
};

/// Each layer stores a scale and a bias for each output, and then a byte for each weight.
constexpr std::size_t bytesOf(std::span<const Shape> layers)
{
    std::size_t count = 0;
    for (const Shape& shape : layers)
        count += 2 * sizeof(float) * shape.outputs + shape.weightCount();
    return count;
}

/// A square of pixels, each with all its channels together.
struct Planes {
    int side = 0;
    std::vector<float> values;
};

/// A convolution. Its shape is a constant so that the compiler can keep the sums in registers.
template <typename Network, std::size_t Number>
class Layer {
public:
    Layer() : m_weights(shape.weightCount() / shape.outputs)
    {
        Outputs scales;
        const unsigned char* bytes =
            Network::bytes + bytesOf(std::span(Network::shapes).first(Number));
        std::memcpy(scales.data(), bytes, sizeof scales);
        std::memcpy(m_biases.data(), bytes + sizeof scales, sizeof m_biases);
        bytes += sizeof scales + sizeof m_biases;
        for (Outputs& weights : m_weights) {
            for (int output = 0; output < shape.outputs; ++output)
                weights[output] = scales[output] * static_cast<std::int8_t>(*bytes++);
        }
    }

    Planes operator()(const Planes& input) const
    {
        Planes output{(input.side + 2 * shape.padding - shape.kernel) / shape.stride + 1, {}};
        for (int y = 0; y < output.side; ++y) {
            for (int x = 0; x < output.side; ++x) {
                const Outputs sums = sumsAt(input, x * shape.stride - shape.padding,
                                            y * shape.stride - shape.padding);
                output.values.insert(output.values.end(), sums.begin(), sums.end());
            }
        }
        return output;
    }

private:
    static constexpr Shape shape = Network::shapes[Number];
    using Outputs = std::array<float, shape.outputs>;

    [[nodiscard]] Outputs sumsAt(const Planes& input, int left, int top) const
    {
        Outputs sums = m_biases;
        const int first = std::max(0, -left) * shape.inputs;
        const int last = std::min(shape.kernel, input.side - left) * shape.inputs;
        for (int row = std::max(0, -top); row < std::min(shape.kernel, input.side - top); ++row) {
            const int start = ((top + row) * input.side + left) * shape.inputs;
            for (int tap = first; tap < last; ++tap) {
                const float value = input.values[start + tap];
                // Leaving out what is negative is the rectifier between layers.
                if (Number > 0 && value <= 0)
                    continue;
                const Outputs& weights = m_weights[row * shape.kernel * shape.inputs + tap];
                for (int output = 0; output < shape.outputs; ++output)
                    sums[output] += value * weights[output];
            }
        }
        return sums;
    }

    Outputs m_biases;
    std::vector<Outputs> m_weights;
};

template <typename Network, std::size_t Number = 0>
Planes run(const Planes& input)
{
    static_assert(bytesOf(Network::shapes) == sizeof Network::bytes);
    static const Layer<Network, Number> layer;
    if constexpr (Number + 1 < Network::shapes.size())
        return run<Network, Number + 1>(layer(input));
    else
        return layer(input);
}

template <typename Network>
std::vector<float> outputsFor(const cv::Mat1f& pixels)
{
    return run<Network>({pixels.rows, {pixels.begin(), pixels.end()}}).values;
}

/// Turns the scores of answers that exclude each other into their odds.
std::vector<float> oddsOf(std::span<const float> scores)
{
    const float highest = std::ranges::max(scores);
    std::vector<float> odds(scores.size());
    std::ranges::transform(scores, odds.begin(),
                           [highest](float score) { return std::exp(score - highest); });
    const float total = std::reduce(odds.begin(), odds.end());
    for (float& each : odds)
        each /= total;
    return odds;
}

float oddsOf(float score)
{
    return 1 / (1 + std::exp(-score));
}

} // namespace

CellSighting classifyCell(const cv::Mat1f& pixels)
{
    enum Output { Blank, One, Other = 10, Height, OffsetX, OffsetY, Handwriting };
    constexpr float lengthScale = 10;

    const std::vector<float> outputs = outputsFor<DigitNetwork>(pixels);
    const std::vector<float> odds = oddsOf(std::span(outputs).first(Other + 1));
    const auto digit =
        static_cast<int>(std::max_element(odds.begin() + One, odds.begin() + Other) - odds.begin());
    return {.blankOdds = odds[Blank],
            .digitOdds = odds[digit],
            .otherOdds = odds[Other],
            .digit = digit,
            .handwritingOdds = oddsOf(outputs[Handwriting]),
            .height = std::max(0.05F, outputs[Height] / lengthScale),
            .offset = {outputs[OffsetX] / lengthScale, outputs[OffsetY] / lengthScale}};
}

SumOdds classifySum(const cv::Mat1f& pixels)
{
    // The scores of the tens come first.
    enum Output { NoSum = 5, Units };

    const std::vector<float> outputs = outputsFor<SumNetwork>(pixels);
    const std::vector<float> tens = oddsOf(std::span(outputs).first(Units));
    const std::vector<float> units = oddsOf(std::span(outputs).subspan(Units));
    SumOdds odds{tens[NoSum]};
    for (int sum = 1; sum <= largestSum; ++sum)
        odds[sum] = tens[sum / 10] * units[sum % 10];
    return odds;
}

WallSighting classifyWall(const cv::Mat1f& pixels)
{
    const std::vector<float> outputs = outputsFor<OutlineNetwork>(pixels);
    return {.outlineBefore = oddsOf(outputs[0]), .outlineAfter = oddsOf(outputs[1])};
}

} // namespace ninefold::vision
