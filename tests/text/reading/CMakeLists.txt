ninefold_add_test(wording LINKS ninefold_text)
