#include "platform/code_pages.h"

#include <QStringDecoder>

namespace ninefold::platform {

std::optional<QString> decode(CodePage page, std::string_view bytes)
{
    QStringDecoder decoder(page == CodePage::Gb18030 ? "GB18030" : "windows-1252",
                           QStringConverter::Flag::Stateless);
    if (!decoder.isValid())
        return std::nullopt;
    QString text = decoder(QByteArrayView(bytes.data(), std::ssize(bytes)));
    return decoder.hasError() ? std::nullopt : std::optional(std::move(text));
}

} // namespace ninefold::platform
