#pragma once

#include "core/result.h"
#include "gui/print/booklet_recipe.h"
#include "render/paper/booklet.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace ninefold {

/// A value, or the words for why the arguments give none.
template <typename Value>
using Parsed = Result<Value, QString>;

/// What `--print-to` and `--pictures-to` share: the puzzles of an input or of a new booklet.
class ListArguments {
    Q_DECLARE_TR_FUNCTIONS(ninefold::ListArguments)

public:
    explicit ListArguments(const QCommandLineParser& parser) : m_parser(parser) {}

    [[nodiscard]] static QList<QCommandLineOption> options();

    /// Never empty.
    [[nodiscard]] Parsed<PuzzleList> puzzles() const;
    [[nodiscard]] QString badValue(const char* option, const QString& choices) const;
    /// The words for any of `options` that was given, though it goes only with `command`.
    [[nodiscard]] std::optional<QString> misplaced(const QList<QCommandLineOption>& options,
                                                   const char* command) const;

private:
    /// One that was given of those that only a new booklet takes.
    [[nodiscard]] std::optional<QString> bookletOption() const;
    [[nodiscard]] Parsed<BookletRecipe> recipe() const;

    const QCommandLineParser& m_parser;
};

} // namespace ninefold
