ninefold_add_test(game LINKS ninefold_game LABELS quick)
