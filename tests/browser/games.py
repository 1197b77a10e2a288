"""Games in which the phone plays each verb once, and bare sockets play the rest."""

import json

from labyrinth import make_bot


def next_move(game, wanted=()):
    """One of the wanted verbs, if there is one to be had."""
    special = [action for action in game.actions() if action.verb in wanted]
    return special[len(special) // 2] if special else make_bot("easy", 1).choose(game)


def play_by_touch(page, game, action, file):
    page.play(game, action)
    assert json.loads(file.read_bytes())["actions"][-1] == str(action)


def short_rules(server, theme):
    lengths = server.api("POST", "setup", {"theme": theme})[1]["lengths"]
    return {length["rule"]: {length["name"]: length["short"]} for length in lengths}


def planned(game, wanted, used):
    """Each action to the end, with its seat and whether the phone is to play it."""
    used = set(used)
    while game.actor is not None:
        action = next_move(game, wanted - used if game.actor == 0 else ())
        new = game.actor == 0 and action.verb not in used
        used |= {action.verb} if new else set()
        yield game.actor, action, new
        game.play(action)


def play_through(page, table, rival, plan):
    """The page draws every position. Gives the last update, in its language."""
    own = table.join(page.token_at(table), language=page.language.code)
    sockets = [own, rival]
    for seat, action, by_touch in plan:
        if by_touch:
            page.at_rest(own.caught_up()["revision"])
            play_by_touch(page, table.game(), action, table.file)
        else:
            sockets[seat].play(action)
            sockets[1 - seat].caught_up()
    return own.caught_up()


def play_every_verb(page, server, theme, wanted, rules, look=lambda: None):
    """One short game to its results, and parts of others if it gave no chance to use a verb."""
    rules, used = short_rules(server, theme) | rules, set()
    for seed in range(12):
        table = server.open(theme, seed=seed, rules=rules)
        plan = list(planned(table.game(), wanted, used))
        while used and plan and not plan[-1][2]:
            plan.pop()
        if not plan:
            continue
        page.page.goto("about:blank")
        page.join(table.link)
        rival = table.join()
        page.sees(".banner.own")
        if not used:
            look()
        outcome = play_through(page, table, rival, plan)["view"]["outcome"]
        if not used:
            page.sees("dialog.results", outcome["reason"])
        used |= {action.verb for _, action, by_touch in plan if by_touch}
        if wanted <= used:
            return
    raise AssertionError(f"there was never a chance to use {wanted - used}")
