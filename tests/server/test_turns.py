import asyncio

from labyrinth.server import turns
from labyrinth.server.turns import Turns


def order_of_work(first_ends):
    async def work(queue, name, until, log):
        async with queue.taking_one():
            log.append(f"{name} begins")
            await until()
            log.append(f"{name} ends")

    async def both():
        queue, log, done = Turns(), [], asyncio.Event()
        first = asyncio.create_task(work(queue, "one", lambda: first_ends(done), log))
        await asyncio.sleep(0)
        await work(queue, "two", lambda: asyncio.sleep(0), log)
        done.set()
        await first
        return log

    return asyncio.run(both())


def test_a_table_waits_for_the_move_before_its_own(monkeypatch):
    monkeypatch.setattr(turns, "_PATIENCE", 60)
    log = order_of_work(lambda done: asyncio.sleep(0.01))
    assert log == ["one begins", "one ends", "two begins", "two ends"]


def test_but_not_for_one_that_never_ends():
    log = order_of_work(lambda done: done.wait())
    assert log == ["one begins", "two begins", "two ends", "one ends"]
