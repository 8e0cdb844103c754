ninefold_add_layer(storage
    SOURCES database.cpp days.cpp game_rows.cpp game_store.cpp guarded_database.cpp
        history_rows.cpp layout_text.cpp merge.cpp move_text.cpp rescue.cpp schema.cpp snapshot.cpp
    USES game platform
    LINKS Qt6::Sql)
