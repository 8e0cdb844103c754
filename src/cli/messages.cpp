#include "cli/messages.h"

#include "platform/console.h"
#include "text/language.h"

#include <QCoreApplication>

namespace ninefold::cli {

std::string messageLine(QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return programName + (": " + text.toStdString()) + '\n';
}

void printMessage(const QString& text)
{
    platform::writeTo(platform::Stream::Error, messageLine(text));
}

QString messageFor(const std::exception& error)
{
    return QString("Cannot go on: %1.").arg(error.what());
}

Catalogs::Catalogs() = default;
Catalogs::~Catalogs() = default;

void Catalogs::loadUsersLanguage()
{
    startApplication();
    m_language = std::make_unique<Language>();
}

void Catalogs::loadEnglish()
{
    if (m_language)
        return;
    startApplication();
    m_language = std::make_unique<Language>(QLocale(QLocale::English));
}

void Catalogs::startApplication()
{
    if (!m_application)
        m_application = platform::startQuietly<QCoreApplication>(m_argumentCount, &m_arguments);
}

} // namespace ninefold::cli
