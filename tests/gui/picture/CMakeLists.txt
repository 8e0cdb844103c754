ninefold_add_test(command UNIX_ONLY LINKS vision_pictures NEEDS ninefold
    DEFINES SANITIZERS="${NINEFOLD_SANITIZE}")
ninefold_add_test(window LINKS vision_pictures ninefold_test_player)
ninefold_add_test(variants LINKS vision_pictures ninefold_test_player)
