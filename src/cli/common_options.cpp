#include "cli/common_options.h"

#include <QThread>

namespace ninefold::cli {
namespace {

QStringList techniqueIds()
{
    return keywordsOf(allTechniques, [](Technique technique) { return idOf(technique); });
}

} // namespace

Option threadsOption()
{
    return {"threads", "N", "Work on N threads. Default: all cores."};
}

std::size_t threadsOf(const Arguments& arguments)
{
    // More would only cost memory, and cannot change the output.
    constexpr std::uint64_t mostThreads = 256;
    const auto asked = arguments.number("threads", 1);
    return std::min(asked ? *asked : QThread::idealThreadCount(), mostThreads);
}

std::vector<Option> withOutputOptions(std::vector<Option> options)
{
    options.push_back({"output", "FILE", "Write to FILE, which is replaced only at the end."});
    options.push_back(threadsOption());
    return options;
}

QString outputOf(const Arguments& arguments, const QString& fallback)
{
    QString path = arguments.text("output").value_or(fallback);
    if (path.isEmpty())
        arguments.reject("output", "the name of a file");
    return path;
}

std::vector<Option> withInputOptions(std::vector<Option> options)
{
    const QStringList ids = ruleIds(RulesFor::Reading);
    options.push_back({"rules", "RULES",
                       "For INPUT that cannot say so, with commas: " + alternatives(ids) + '.'});
    return withOutputOptions(std::move(options));
}

PuzzleKind kindOf(const Arguments& arguments, RulesFor purpose, const std::optional<QString>& size)
{
    // To keep only the last of several would answer for another puzzle.
    const QStringList lists = arguments.texts("rules");
    const auto kind = kindFromOptions(
        size, lists.empty() ? std::nullopt : std::optional(lists.join(u',')), purpose);
    if (!kind)
        throw UsageError{kind.error()};
    return *kind;
}

Option seedOption()
{
    return {"seed", "N", "The same seed gives the same output."};
}

Seed seedOf(const Arguments& arguments)
{
    const auto seed = arguments.number("seed", 0);
    return seed ? Seed{*seed} : freshSeed();
}

std::optional<Technique> techniqueOf(const Arguments& arguments)
{
    const auto index = arguments.choice("technique", techniqueIds());
    return index ? std::optional(allTechniques[*index]) : std::nullopt;
}

QString techniquesHelp()
{
    return "Techniques, easiest first: " + techniqueIds().join(", ") + '.';
}

} // namespace ninefold::cli
