"""What holds of every scene, in every game."""

import json
import random
from itertools import pairwise
from statistics import median

import msgspec
import pytest

from helpers import THEMES, legal, played_on
from hosted import Seated
from labyrinth import new_game
from labyrinth.art.appearance import read_appearance
from labyrinth.art.named import draw_named
from labyrinth.host.host import Host
from labyrinth.model.action import Verb, parse_action
from labyrinth.painting.painter import patched
from labyrinth.protocol.scenes import MORE
from labyrinth.scene.bends import Bend
from labyrinth.scene.seen import Seen
from labyrinth.scene.whole import scene_of
from slow_wire import plain


def hosted_game(theme, actions):
    """Each seat and a watcher, after a game in which every verb is as likely as another."""
    host, chance = Host(new_game(theme, 2, seed=3)._moment), random.Random(theme)
    screens = [Seated(host, 0), Seated(host, 1), Seated(host)]
    while (actor := host.table.moment.actor) is not None and host.table.revision < actions:
        offered = screens[actor].update["actions"]
        verb = chance.choice(sorted({action.split()[0] for action in offered}))
        screens[actor].play(chance.choice([a for a in offered if a.split()[0] == verb]))
    return screens


def updates_of(screen):
    return [message for message in screen.messages if message["type"] == "update"]


def seen_in(update, info):
    verbs = {name: Verb("", tuple(verb["args"])) for name, verb in info["verbs"].items()}
    actions = [parse_action(text, verbs, ()) for text in update["actions"]]
    told = (update[key] for key in ("view", "viewer", "answering", "last_move"))
    return Seen(info, *told, actions, update["word_labels"], bool(update["race"]))


@pytest.mark.parametrize("theme", THEMES)
def test_a_scene_can_be_made_again_from_what_its_screen_was_told_besides(theme):
    for screen in hosted_game(theme, 14):
        before = stage = None
        for update in updates_of(screen):
            stage = update["scene"].get("stage", stage)
            seen = seen_in(update, screen.joined["info"])
            piles = update["secret_piles"][seen.seeker]
            again = scene_of(seen, update["standings"], piles, before, update["motions"])
            assert plain(again) == update["scene"] | {"stage": stage}
            before = seen.maze


@pytest.mark.parametrize("theme", THEMES)
def test_every_sprite_has_a_key_of_its_own_and_a_picture_that_can_be_drawn(theme):
    screen = hosted_game(theme, 14)[0]
    names = set()
    for scene in (update["scene"] for update in updates_of(screen)):
        patches = [scene["choice"]["patch"], *(phase["patch"] for phase in scene["animation"])]
        for sprites in (scene["sprites"], *(patch["sprites"] for patch in patches)):
            assert len({sprite[0] for sprite in sprites}) == len(sprites)
            names |= {sprite[1] for sprite in sprites}
    appearance = read_appearance(screen.joined["info"]["appearance"])
    for name in (name for name in names if name.split("/")[0] not in ("box", "tag", "text")):
        size = draw_named(appearance, name, 12).size
        assert max(size) == 12 if Bend.of(name) else size == (12, 12)


@pytest.mark.parametrize("theme", ["treasures", "master", "duel", "towers"])
def test_an_animation_starts_with_the_pawns_where_the_last_scene_left_them(theme):
    updates, checked = updates_of(hosted_game(theme, 30)[0]), 0
    for earlier, later in pairwise(updates):
        for phase in later["scene"]["animation"][:1]:
            offsets = {key: m["path"][0] for m in phase["motions"] for key in m["keys"]}
            was = {key: (x, y) for key, _, x, y, *_ in earlier["scene"]["sprites"]}
            for key, _, x, y, *_ in patched(later["scene"]["sprites"], phase["patch"]):
                if key.startswith("pawn "):
                    right, down, *_ = offsets.get(key, (0, 0))
                    assert (x + right, y + down) == pytest.approx(was[key], abs=1.5)
                    checked += key in offsets
    assert checked


def leaves(screen, choice):
    spots = [each["spots"].values() for each in (choice, *choice.get("poses", ()))]
    buttons = [option["gives"] for key in ("options", "verbs") for option in choice.get(key, ())]
    for gives in {*buttons, *(gives for each in spots for gives in each if gives)}:
        if gives.endswith(MORE):
            yield from leaves(screen, screen.ask("look", chosen=gives)["choice"])
        else:
            yield gives


@pytest.mark.parametrize(
    ("theme", "verb"),
    [
        ("treasures", "push"),
        ("treasures", "walk"),
        ("master", "offer"),
        ("twist", "twist"),
        ("duel", "done"),
        ("rush", "seal"),
        ("dragon", "post"),
        ("towers", "cast"),
        ("powers", "jump"),
        ("cards", "lay"),
    ],
)
def test_the_tree_of_choices_leads_to_each_legal_action_and_to_no_other(theme, verb):
    games = (played_on(new_game(theme, 2, seed=n), 0, lambda g: legal(g, verb)) for n in range(20))
    game = next(game for game in games if game.actor is not None)
    screen = Seated(Host(game._moment), game.actor)
    assert set(leaves(screen, screen.update["scene"]["choice"])) == set(map(str, game.actions()))


def test_advice_is_a_tree_of_pushes_and_then_cells():
    game = new_game("master", 2, seed=1)
    for action in ("offer hourglass", "ask"):
        game.play(action)
    screen = Seated(Host(game._moment), game.actor)
    assert set(leaves(screen, screen.update["scene"]["choice"])) == set(map(str, game.actions()))


def test_only_the_seat_to_act_may_look_and_only_at_a_fork_that_exists():
    host = Host(new_game("twist", 2, seed=1)._moment)
    red, blue = Seated(host, 0), Seated(host, 1)
    assert blue.ask("look", chosen="", peeking=True)["code"] == "not-your-turn"
    for chosen in ("twist z9 ...", "fly ...", "twist", " ", "twist a1 NE"):
        assert red.ask("look", chosen=chosen)["code"] == "illegal"
    answer = red.ask("look", chosen="", tried="walk z9", refused=["z9", "?"])
    assert (answer["choice"], answer["why"]) == (red.update["scene"]["choice"], "")


def test_a_stage_is_sent_once_and_the_usual_update_is_small():
    updates = [
        update for screen in hosted_game("treasures", 40)[:2] for update in updates_of(screen)
    ]
    assert [update["revision"] for update in updates if "stage" in update["scene"]] == [0, 0]
    assert median(len(msgspec.json.encode(update)) for update in updates) <= 12_000
    assert json.dumps(updates[-1]["scene"]["sprites"]).count("tile/") == 49


def test_the_last_push_is_marked_under_the_name_of_its_line():
    scene = Seated(Host(played_on(new_game("treasures", seed=1), 1)._moment)).update["scene"]
    (mark,) = (each for each in scene["choice"]["patch"]["sprites"] if each[0] == "moved 0")
    assert all(mark[7] < each[7] for each in scene["stage"]["sprites"] if each[0] == "line 0")
