#pragma once

#include "formats/stages/assembler.h"
#include "formats/stages/line_source.h"

#include <functional>
#include <optional>

namespace ninefold::formats {

/// Offers each line to the stages in turn, from those whose formats announce themselves to those
/// that go by shape alone.
class Scanner {
public:
    explicit Scanner(ByteSource bytes);

    [[nodiscard]] std::optional<StreamItem> next(const std::function<void()>& beforeWaiting);

private:
    void step();
    bool takeSectionOrComment();
    bool takeDocument();
    bool takeHtml();
    bool takeLiteral();
    bool takeLine();
    void takeGridOrText();
    void addAll(Finds finds, Form form);

    LineSource m_lines;
    Assembler m_assembler;
    bool m_expectsSections = false;
};

} // namespace ninefold::formats
