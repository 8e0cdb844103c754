#pragma once

#include <QString>

#include <cstdint>
#include <exception>
#include <memory>
#include <string>

class QCoreApplication;

namespace ninefold {
class Language;
}

namespace ninefold::cli {

/// A run ends with the highest status that any part of it had.
enum class ExitStatus : std::uint8_t {
    Done,
    /// The answer for some puzzle is no.
    No,
    /// Bad usage, unreadable input or a failed write.
    Error,
};

inline constexpr const char* programName = "ninefold-cli";

/// A line for standard error: the program's name, the text and a newline. Control characters,
/// which quoted input could hold, are kept from reaching the terminal.
[[nodiscard]] std::string messageLine(QString text);

void printMessage(const QString& text);

/// For a lack of memory, threads or descriptors.
[[nodiscard]] QString messageFor(const std::exception& error);

/// The translation catalogs. They take time to load, so that is left until words are needed.
/// For the main thread only.
class Catalogs {
public:
    Catalogs();
    ~Catalogs();

    /// For hints and their like.
    void loadUsersLanguage();
    /// For messages, whose plural forms are in a catalog. A language already loaded stays.
    void loadEnglish();

private:
    void startApplication();

    int m_argumentCount = 0;
    char* m_arguments = nullptr;
    std::unique_ptr<QCoreApplication> m_application;
    std::unique_ptr<Language> m_language;
};

} // namespace ninefold::cli
