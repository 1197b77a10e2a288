from labyrinth.files import user_folder
from labyrinth.window import desktop


def test_settings_opens_the_folder_of_the_players_files(player, monkeypatch):
    opened = []
    monkeypatch.setattr(desktop.click, "launch", opened.append)
    player.click("settings", "files")
    assert opened == [str(user_folder())]
