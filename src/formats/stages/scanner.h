#pragma once

#include "formats/stages/assembler.h"
#include "formats/stages/line_source.h"

#include <functional>
#include <optional>
#include <stop_token>

namespace ninefold::formats {

/// Offers each line to the stages in turn, from those whose formats announce themselves to those
/// that go by shape alone.
class Scanner {
public:
    explicit Scanner(ByteSource bytes);

    [[nodiscard]] std::optional<StreamItem> next(const std::function<void()>& beforeWaiting);

    void stopOn(const std::stop_token& stop);
    void addRules(const PuzzleKind& kind) { m_assembler.rules().ask(kind); }

private:
    void step();
    bool takeSectionOrComment();
    bool takeDocument();
    bool takeHtml();
    bool takeLiteral();
    bool takeSizedLine();
    bool takeLine();
    void takeGridOrText();
    void addAll(Finds finds, Form form);

    LineSource m_lines;
    Assembler m_assembler;
    qint64 m_lastFindAt = 0;
    bool m_hasEnded = false;
    bool m_expectsSections = false;
};

} // namespace ninefold::formats
