ninefold_add_layer(text
    USES game formats
    LINKS Qt6::Core
    SOURCES
        breach_words.cpp clue_names.cpp language.cpp names.cpp notation.cpp tutorial_words.cpp
        reading/reading.cpp
        teaching/addends.cpp teaching/argument.cpp teaching/argument_innies.cpp teaching/cell_sum.cpp
        teaching/argument_cages.cpp teaching/argument_chains.cpp teaching/argument_clues.cpp teaching/argument_coloring.cpp
        teaching/argument_forcing.cpp teaching/argument_leftovers.cpp teaching/argument_patterns.cpp
        teaching/argument_sets.cpp teaching/argument_singles.cpp teaching/argument_uniqueness.cpp
        teaching/argument_clue_clash.cpp teaching/argument_clue_innies.cpp
        teaching/argument_clue_locks.cpp
        teaching/clues/balance.cpp teaching/clues/draft.cpp teaching/clues/line_ends.cpp
        teaching/clues/line_part.cpp teaching/clues/pairings.cpp teaching/clues/quadruple.cpp
        teaching/clues/renban.cpp teaching/clues/sandwich.cpp teaching/clues/skyscraper.cpp
        teaching/clues/sums.cpp teaching/clues/thermometer.cpp teaching/clues/trial.cpp
        teaching/clues/ways.cpp teaching/clues/whispers.cpp teaching/clues/x_sum.cpp
        teaching/last_digit.cpp teaching/loss_reasons.cpp teaching/obstacles.cpp teaching/sight.cpp
        teaching/unnumbered_regions.cpp
        teaching/chapters.cpp teaching/explain.cpp teaching/frame.cpp teaching/hint_report.cpp
        teaching/lesson_glossary.cpp teaching/lesson_rules.cpp teaching/lessons_clues.cpp
        teaching/lesson_status.cpp
        teaching/lesson_summaries.cpp teaching/lessons.cpp teaching/lessons_chains.cpp
        teaching/lessons_patterns.cpp teaching/lessons_variants.cpp teaching/mistakes.cpp
        teaching/practice_words.cpp teaching/technique_names.cpp teaching/words.cpp)
