"""The best time in which someone at this computer has finished each race alone."""

from labyrinth.protocol.messages import Stopwatch, Update
from labyrinth.sentences import say
from labyrinth.settings import Settings


def time_text(seconds: float, *, tenths: bool = True) -> str:
    minutes, rest = divmod(int(seconds * 10), 600)
    whole = f"{minutes}:{rest // 10:02}"
    return say("{seconds}.{tenths}", seconds=whole, tenths=rest % 10) if tenths else whole


def best_time(settings: Settings, watch: Stopwatch) -> float | None:
    best: float | None = settings["best_times"].get(watch["record"])
    return best


def _finished(update: Update) -> Stopwatch | None:
    race, outcome = update["race"], update["view"]["outcome"]
    return race["stopwatch"] if race and outcome and outcome["winners"] else None


def keep_time(settings: Settings, update: Update) -> None:
    if watch := _finished(update):
        name, seconds = watch["record"], watch["seconds"]
        settings.amend("best_times", lambda old: old | {name: min(seconds, old.get(name, seconds))})


def time_sentence(settings: Settings, update: Update) -> str:
    """Nothing unless the update ends a race against the clock."""
    if not (watch := _finished(update)):
        return ""
    time, best = time_text(watch["seconds"]), best_time(settings, watch)
    if best is None or watch["seconds"] <= best:
        return say("{time} is your best time!", time=time)
    return say("That took {time}. Your best time is {best}.", time=time, best=time_text(best))
