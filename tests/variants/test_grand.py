from labyrinth import load_theme, new_game


def test_grand_is_9_by_11_for_up_to_six():
    view = new_game("grand", 6).view(None)
    assert (len(view["board"]), len(view["board"][0]), len(set(view["pawns"]))) == (9, 11, 6)
    assert load_theme("grand").players == range(2, 7)
