"""A race at a real server."""

from labyrinth import connect
from served import NO_COUNTDOWN


def test_a_program_waits_for_the_countdown_and_races_a_bot_to_the_end(serve):
    quick = "from labyrinth.host import timing; timing.COUNTDOWN = 0.3; timing.PACES['hard'] = 0.02"
    table = serve(first=quick).open(
        "dash", ["guest", "hard"], seed=4, rules={"enough-cards": {"cards": 2}}
    )
    offered = []
    with connect(table.link) as seat:
        for update in seat:
            offered.append(bool(update.actions))
            if update.actions and offered.count(True) < 4:
                seat.play(update.actions[0])
    assert (offered[0], update.view["outcome"]["winners"]) == (False, [1])
    assert sum(moment.mover == 0 for moment in table.game()._moment.history()) == 3


def test_the_clock_of_one_who_plays_alone_survives_a_restart(serve):
    server = serve(first=NO_COUNTDOWN)
    table = server.open("dash", ["guest"], seed=4)
    red = table.join()
    while not (seconds := red.update["race"]["stopwatch"]["seconds"]):
        red.play()
    server.restart()
    again = table.join(red.token).update["race"]["stopwatch"]
    assert again["seconds"] == seconds
