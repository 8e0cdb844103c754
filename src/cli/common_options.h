#pragma once

#include "cli/arguments.h"
#include "core/puzzle_kind.h"
#include "core/random.h"
#include "logic/technique.h"
#include "text/notation.h"

/// Options that several commands have.
namespace ninefold::cli {

[[nodiscard]] Option threadsOption();
[[nodiscard]] std::size_t threadsOf(const Arguments& arguments);

/// `options`, followed by --output and --threads.
[[nodiscard]] std::vector<Option> withOutputOptions(std::vector<Option> options = {});
/// `-` stands for standard output.
[[nodiscard]] QString outputOf(const Arguments& arguments, const QString& fallback = "-");

/// `withOutputOptions`, after --rules.
[[nodiscard]] std::vector<Option> withInputOptions(std::vector<Option> options = {});
/// The kind that --rules names, at the size given.
[[nodiscard]] PuzzleKind kindOf(const Arguments& arguments, RulesFor purpose,
                                const std::optional<QString>& size = {});

[[nodiscard]] Option seedOption();
/// A fresh one if none was given.
[[nodiscard]] Seed seedOf(const Arguments& arguments);

[[nodiscard]] std::optional<Technique> techniqueOf(const Arguments& arguments);
/// A paragraph for --help that lists the ids.
[[nodiscard]] QString techniquesHelp();

} // namespace ninefold::cli
