#pragma once

#include "cli/messages.h"

#include <QCommandLineParser>
#include <QString>

#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

namespace ninefold::cli {

/// Thrown while arguments are read, before any work starts.
struct UsageError {
    QString message;
};

struct Option {
    /// Without its dashes.
    QString name;
    /// Empty for a switch.
    QString valueName;
    QString help;
};

class Arguments;

struct Command {
    QString name;
    /// Its arguments that are not options, as in "[INPUT] CELL DIGIT". Only the first may have the
    /// brackets that make it optional.
    QString operands;
    QString summary;
    QString details;
    std::vector<Option> options;
    ExitStatus (*run)(const Arguments&) = nullptr;
};

/// The words after a command's name. Options and operands are asked for by name, as in
/// `text("limit")` and `text("INPUT")`. Whatever is malformed throws `UsageError`.
class Arguments {
public:
    static constexpr std::uint64_t anyNumber = std::numeric_limits<std::uint64_t>::max();

    Arguments(const Command& command, const QStringList& words);

    [[nodiscard]] QString helpText() const;

    [[nodiscard]] bool has(const QString& option) const { return m_parser.isSet(option); }
    [[nodiscard]] std::optional<QString> text(const QString& name) const;
    /// For an option that may be repeated.
    [[nodiscard]] QStringList texts(const QString& option) const;
    [[nodiscard]] std::optional<std::uint64_t> number(const QString& name, std::uint64_t least,
                                                      std::uint64_t most = anyNumber) const;
    /// Given in seconds, perhaps with a fraction.
    [[nodiscard]] std::optional<std::chrono::milliseconds> duration(const QString& name) const;
    /// The place in `keywords` of the one that was given, in either case.
    [[nodiscard]] std::optional<std::size_t> choice(const QString& name,
                                                    const QStringList& keywords) const;

    /// "NAME must be EXPECTED, not 'VALUE'."
    [[noreturn]] void reject(const QString& name, const QString& expected) const;

private:
    void bindOperands(const QStringList& values);

    QString m_usage;
    QCommandLineParser m_parser;
    QStringList m_operandNames;
    /// One for each of the last names.
    QStringList m_operands;
};

/// "a, b or c"
[[nodiscard]] QString alternatives(QStringList keywords);

/// The keywords of an enumeration's values, as `Arguments::choice` takes them.
template <typename Values, typename Namer>
[[nodiscard]] QStringList keywordsOf(const Values& values, Namer namer)
{
    QStringList keywords;
    for (const auto value : values)
        keywords.append(QString::fromUtf8(std::string_view(namer(value))));
    return keywords;
}

} // namespace ninefold::cli
