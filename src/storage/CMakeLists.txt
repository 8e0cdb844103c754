ninefold_add_layer(storage
    SOURCES database.cpp game_rows.cpp game_store.cpp guarded_database.cpp move_text.cpp schema.cpp
    USES game
    LINKS Qt6::Sql)
