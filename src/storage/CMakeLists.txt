ninefold_add_layer(storage
    SOURCES daily_rows.cpp database.cpp days.cpp draft_rows.cpp game_rows.cpp game_store.cpp
        guarded_database.cpp history_rows.cpp layout_text.cpp merge.cpp move_text.cpp
        play_cache.cpp publication_json.cpp rescue.cpp row_values.cpp schema.cpp upkeep.cpp
    USES game platform
    LINKS Qt6::Sql)
