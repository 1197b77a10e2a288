"""A host for one stage of the lesson. It saves nothing."""

from labyrinth.game.themes import checked_design
from labyrinth.host.host import Host
from labyrinth.practice.lesson import STAGES, lesson_start
from labyrinth.protocol.messages import LessonInfo
from labyrinth.theme.finding import bundled_themes


def lesson_host(stage: int) -> Host:
    info = LessonInfo(stage=stage, stages=len(STAGES), actions=list(STAGES[stage].actions))
    return Host(lesson_start(checked_design(bundled_themes()[0].path), stage), lesson=info)
