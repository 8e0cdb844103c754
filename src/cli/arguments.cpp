#include "cli/arguments.h"

#include "text/notation.h"

#include <cmath>

namespace ninefold::cli {
namespace {

/// No argument can hold this, so it marks those that the parser must not take for options.
constexpr QChar shield = QChar::Null;

/// A negative number, or a puzzle whose blanks are dashes.
bool onlyLooksLikeOption(const QString& word)
{
    const qsizetype dashes = word.startsWith(u"--") ? 2 : 1;
    return word.startsWith(u'-') && word.size() > dashes && !word[dashes].isLetter();
}

QString unshielded(QString word)
{
    return word.remove(shield);
}

/// Breaks each paragraph into lines that fit a terminal.
QString wrapped(QString text)
{
    constexpr qsizetype width = 79;
    qsizetype lineStart = 0;
    qsizetype lastSpace = 0;
    for (qsizetype place = 0; place < text.size(); ++place) {
        if (text[place] == u'\n')
            lineStart = place + 1;
        else if (text[place] == u' ')
            lastSpace = place;
        if (place - lineStart >= width && lastSpace > lineStart) {
            text[lastSpace] = u'\n';
            lineStart = lastSpace + 1;
        }
    }
    return text;
}

bool isOperand(const QString& name)
{
    return name.front().isUpper();
}

} // namespace

Arguments::Arguments(const Command& command, const QStringList& words)
    : m_usage(QString("Usage: %1 %2 %3").arg(programName, command.name, command.operands).trimmed()
              + " [options]"),
      m_operandNames(command.operands.split(u' ', Qt::SkipEmptyParts))
{
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    m_parser.setApplicationDescription('\n' + command.summary + ".\n\n" + wrapped(command.details));
    for (const Option& option : command.options)
        m_parser.addOption({option.name, option.help, option.valueName});
    m_parser.addOption({{"h", "help"}, "Show this help."});
    m_parser.addOption({"version", "Show the version."});

    QStringList line{programName};
    for (const QString& word : words)
        line.append(onlyLooksLikeOption(word) ? shield + word : word);
    if (!m_parser.parse(line))
        throw UsageError{m_parser.errorText()};
    if (!has("help") && !has("version"))
        bindOperands(m_parser.positionalArguments());
}

void Arguments::bindOperands(const QStringList& values)
{
    const qsizetype optional = m_operandNames.value(0).startsWith(u'[') ? 1 : 0;
    if (values.size() > m_operandNames.size())
        throw UsageError{"Unexpected argument '" + unshielded(values[m_operandNames.size()])
                         + "'."};
    if (values.size() < m_operandNames.size() - optional)
        throw UsageError{"Missing " + m_operandNames.mid(optional).join(" or ") + ". " + m_usage};
    if (optional > 0)
        m_operandNames.first() = m_operandNames.first().mid(1).chopped(1);
    m_operands = values;
}

QString Arguments::helpText() const
{
    // The parser's own first line knows neither the command nor its operands.
    const QString text = m_parser.helpText();
    return m_usage + text.mid(text.indexOf(u'\n'));
}

std::optional<QString> Arguments::text(const QString& name) const
{
    if (isOperand(name)) {
        const qsizetype index =
            m_operandNames.indexOf(name) - (m_operandNames.size() - m_operands.size());
        return index < 0 ? std::nullopt : std::optional(unshielded(m_operands[index]));
    }
    return has(name) ? std::optional(unshielded(m_parser.value(name))) : std::nullopt;
}

QStringList Arguments::texts(const QString& option) const
{
    return m_parser.values(option).replaceInStrings(QString(shield), QString());
}

std::optional<std::uint64_t> Arguments::number(const QString& name, std::uint64_t least,
                                               std::uint64_t most) const
{
    const std::optional<QString> given = text(name);
    if (!given)
        return std::nullopt;
    const std::optional<std::uint64_t> value = numberFromText(*given);
    if (value && *value >= least && *value <= most)
        return value;
    if (most == anyNumber && given->size() <= std::numeric_limits<std::uint64_t>::digits10)
        reject(name, QString("a whole number, %1 or more").arg(least));
    reject(name, QString("a whole number from %1 to %2").arg(least).arg(most));
}

std::optional<std::chrono::milliseconds> Arguments::duration(const QString& name) const
{
    constexpr int mostSeconds = 100'000'000;
    const std::optional<QString> given = text(name);
    if (!given)
        return std::nullopt;
    const double seconds = given->toDouble();
    if (std::isnan(seconds) || seconds <= 0 || seconds > mostSeconds)
        reject(name, QString("a number of seconds above 0 and at most %1").arg(mostSeconds));
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

std::optional<std::size_t> Arguments::choice(const QString& name, const QStringList& keywords) const
{
    const std::optional<QString> given = text(name);
    if (!given)
        return std::nullopt;
    const qsizetype index = keywords.indexOf(given->toLower());
    if (index < 0)
        reject(name, alternatives(keywords));
    return static_cast<std::size_t>(index);
}

void Arguments::reject(const QString& name, const QString& expected) const
{
    throw UsageError{
        QString("%1 must be %2, not '%3'.")
            .arg(isOperand(name) ? name : "--" + name, expected, text(name).value_or(QString()))};
}

QString alternatives(QStringList keywords)
{
    const QString last = keywords.takeLast();
    return keywords.empty() ? last : keywords.join(", ") + " or " + last;
}

} // namespace ninefold::cli
