#include "platform/code_pages.h"

#include <qt_windows.h>

namespace ninefold::platform {
namespace {

UINT numberOf(CodePage page)
{
    constexpr UINT western = 1252;
    constexpr UINT gbk = 936;
    constexpr UINT gb18030 = 54936;
    if (page == CodePage::Windows1252)
        return western;
    // Wine has only GBK, which is GB18030 without its rare four-byte characters.
    return IsValidCodePage(gb18030) ? gb18030 : gbk;
}

} // namespace

std::optional<QString> decode(CodePage page, std::string_view bytes)
{
    const int size = static_cast<int>(bytes.size());
    std::wstring text(bytes.size(), L'\0');
    const int length = MultiByteToWideChar(numberOf(page), MB_ERR_INVALID_CHARS, bytes.data(), size,
                                           text.data(), size);
    if (length == 0 && size > 0)
        return std::nullopt;
    return QString::fromWCharArray(text.data(), length);
}

} // namespace ninefold::platform
