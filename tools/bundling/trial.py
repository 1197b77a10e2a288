"""`tools/try-bundle`: what a family would do with the download, on a machine with no Python."""

import argparse
import json
import shutil
import subprocess
import urllib.request
from functools import partial
from pathlib import Path
from typing import Any

from PIL import Image, ImageGrab

import labyrinth
from bundling import PROJECT
from bundling.build import archive_for
from bundling.machines import BARE_ROOT, Machine, Program, eventually, xdotool

_ITALIAN = 'msgid "Play"\nmsgstr "Gioca"\n'
_PHOTOGRAPHS = {"Mémé.jpg": "red", "Cat.png": "green", "Boat.avif": "navy", "Kite.webp": "gold"}


def check(true: object, claim: str) -> None:
    if not true:
        raise SystemExit(f"labyrinth: the trial failed: it is not so that {claim}")


def the_machine_is_bare_and_the_folder_read_only(machine: Machine) -> None:
    touch = machine.inside("/usr/bin/touch", "a-file")
    check(b"Read-only" in subprocess.run(touch, capture_output=True).stderr, "it is read-only")
    system = machine.folder / "wine/drive_c" if machine.windows else BARE_ROOT / "usr/bin"
    check(system.is_dir() and not list(system.rglob("python*")), "there is no Python")
    check(not list(machine.unpacked.rglob("libx265*")), "the GPL's encoder is left out")
    check("labyrinth, version" in machine.run("--version"), "it has a command line")


def _actions_in(save: Path) -> int:
    return len(json.loads(save.read_bytes())["actions"])


def the_menu_opens_and_a_turn_is_played(machine: Machine) -> None:
    with machine.running() as program:
        program.shows("LessonOffer")
        program.click("close")
        program.shows("MenuScreen", "Treasures")
        program.sees("the covers", lambda seen: not seen["busy"])
        program.order("menu.png")
        program.click("play")
        _click_to(program, "push")
        _click_to(program, "walk", "stay")  # the pawn may be walled in
        (save,) = machine.files.glob("saves/*.json")
        eventually(lambda: _actions_in(save) >= 4, "a turn of ours and one of the bot's")
        program.close("turn")


def _click_to(program: Program, *verbs: str) -> None:
    def spots(seen: dict[str, Any]) -> list[str]:
        return [spot for spot, gives in seen["offers"].items() if gives.startswith(verbs)]

    seen = program.sees(f"the chance to {verbs[0]}", spots)
    xdotool("mousemove", *seen["spots"][spots(seen)[0]], "sleep", 0.5, "click", 1)


def a_save_opens_as_the_only_argument(machine: Machine) -> None:
    (save,) = machine.files.glob("saves/*.json")
    with machine.running(
        Path(shutil.copy(save, machine.home / "partie d'été [1].json"))
    ) as program:
        program.shows("GameScreen")
        program.close("save")


def _fetch(url: str, body: bytes | None = None, **headers: str) -> bytes:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(urllib.request.Request(url, body, headers), timeout=60) as answer:
        return bytes(answer.read())


def _play_as_a_guest(link: str) -> None:
    """Until the bot has answered twice."""
    check(b"<title>Labyrinth" in _fetch(link), "a phone gets the page")
    check(_fetch(link.partition("#")[0] + "main.js"), "a phone gets its script")
    with labyrinth.connect(link, name="Guest") as table:
        for update in table:
            if update.view["turn"] >= 4:
                return
            if update.actions:
                table.play(update.actions[0])
    check(False, "the game went on")


def a_guest_plays_against_the_players_own_bot(machine: Machine) -> None:
    with machine.running("play", "treasures", "--players", "guest,hasty") as program:
        link = program.sees("the invitation", lambda seen: seen["link"])["link"]
        program.order("invitation.png")
        _play_as_a_guest(link)
        program.close("guest")


def the_servers_bots_play(machine: Machine) -> None:
    with machine.running("serve", "--json") as program:
        assert program.process.stdout
        served = json.loads(program.process.stdout.readline())
        for bot in ("expert", "hasty"):
            table = json.dumps({"theme": "master", "players": ["guest", bot]}).encode()
            key = f"Bearer {served['key']}"
            opened = _fetch(f"{served['url'].rstrip('/')}/api/tables", table, Authorization=key)
            _play_as_a_guest(json.loads(opened)["link"])


def _answer(title: str, screenshot: Path, text: str = "") -> None:
    """Types in one of the system's own dialogs, and presses Enter."""
    shown = partial(xdotool, "search", "--onlyvisible", "--name", f"^{title}$")
    box = eventually(shown, f"the dialog {title}").split()[0]
    xdotool("sleep", 3, "windowfocus", box, "sleep", 1, "type", "--delay", 40, text)
    ImageGrab.grab().save(screenshot)
    xdotool("key", "Return")
    eventually(lambda: not shown(), f"the end of the dialog {title}")


def photographs_become_a_game_that_the_editor_opens(machine: Machine) -> None:
    folder = machine.home / "Our summer"
    folder.mkdir()
    shutil.copy(PROJECT / "tests/assets/blue-over-red.heic", folder / "Beach.HEIC")
    for name, color in _PHOTOGRAPHS.items():
        Image.new("RGB", (1600, 1200), color).save(folder / name)
    with machine.running(folder) as program:
        program.sees("the new game", lambda seen: "change-game" in seen["spots"])
        program.click("change-game")
        program.shows("EditorScreen")
        program.click("add-photos")
        Image.new("RGB", (800, 600), "purple").save(chosen := machine.home / "Plum.jpg")
        _answer("Choose pictures", machine.files / "chooser.png", machine.path(chosen))
        program.shows("EditorScreen", "6 things")
        program.close("editor")
    (theme,) = machine.files.glob("themes/*")
    items = (theme / "theme.yaml").read_text(encoding="utf-8")
    for name in ("Beach.HEIC", *_PHOTOGRAPHS, chosen.name):
        check(f"pictures/{Path(name).stem.lower()}." in items, f"{name} is in the game")


def it_is_printed_and_packed_and_the_pack_opens(machine: Machine) -> None:
    (theme,) = machine.files.glob("themes/*")
    sheets, pack = machine.home / "set.pdf", machine.home / "pack.zip"
    machine.run("print", theme.name, "-o", sheets)
    check(sheets.read_bytes().startswith(b"%PDF"), "it prints")
    machine.run("pack", theme.name, "-o", pack)
    shutil.rmtree(theme)
    with machine.running(pack) as program:
        program.shows("MenuScreen", "Our summer")
        eventually(lambda: list(machine.files.glob("themes/*")), "the pack's copy")
        program.close("pack")


def the_players_own_language_is_spoken(machine: Machine) -> None:
    (machine.files / "locales").mkdir()
    (machine.files / "locales/it.po").write_text(_ITALIAN, encoding="utf-8")
    with machine.running("--language", "it") as program:
        program.shows("MenuScreen", "Gioca")
        program.close("language")


def an_error_or_a_crash_shows_a_message_and_leaves_a_log(machine: Machine) -> None:
    log = machine.files / "error.log"
    for order, logged in (("raise", "the trial's own error"), ("crash", "Aborted")):
        with machine.running() as program:
            program.shows("MenuScreen")
            program.order(order)
            check(program.process.wait(60), "it ends with a status of failure")
            _answer("Labyrinth", machine.files / f"{order}.png")
            check(logged in log.read_text(encoding="utf-8"), "the log has the cause")
        log.unlink()


STEPS = (
    the_machine_is_bare_and_the_folder_read_only,
    the_menu_opens_and_a_turn_is_played,
    a_save_opens_as_the_only_argument,
    a_guest_plays_against_the_players_own_bot,
    the_servers_bots_play,
    photographs_become_a_game_that_the_editor_opens,
    it_is_printed_and_packed_and_the_pack_opens,
    the_players_own_language_is_spoken,
    an_error_or_a_crash_shows_a_message_and_leaves_a_log,
)


def main() -> None:
    parser = argparse.ArgumentParser("tools/try-bundle", description="Tries the archive in dist.")
    parser.add_argument("--windows", action="store_true", help="try Windows' under Wine")
    windows = parser.parse_args().windows
    if not (archive := archive_for(windows=windows)).exists():
        raise SystemExit(f"labyrinth: there is no {archive}; make it with tools/bundle")
    machine = Machine(archive, windows=windows)
    (machine.files / "plugins").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("probe.py"), machine.files / "plugins")
    for step in STEPS:
        step(machine)
        print("ok:", step.__name__.replace("_", " "), flush=True)
    print(f"The screenshots are in {machine.files}")


if __name__ == "__main__":
    main()
