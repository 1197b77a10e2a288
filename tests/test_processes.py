import os
import subprocess
import sys

import psutil
import pytest

from helpers import needs_unix, own_terminal, press_ctrl_c, run_python, write
from labyrinth import PluginError
from labyrinth.processes import Worker
from served import eventually

CHORES = """
import os, sys, time
from labyrinth.errors import SaveError
def serve(tasks, greeting):
    for task in tasks:
        yield os.getpid()
        if task == "hang": time.sleep(3600)
        if task == "quit": os._exit(3)
        if task == "fail": raise SaveError("no disk")
        print("noise")
        os.write(1, b"more noise")
        yield greeting + task + sys.stdin.read()
"""


@pytest.fixture
def worker():
    sys.path.append(str(write("chores/chores.py", CHORES).parent.resolve()))
    write("chores/sitecustomize.py", "print('noise at the start', end='', flush=True)")
    worker = Worker("chores:serve", "hello ")
    yield worker
    worker.close()


def begun(worker, task):
    worker.send(task)
    return worker.receive()


def test_one_process_serves_every_task_whatever_it_prints_or_reads(worker):
    first = begun(worker, "you"), worker.receive()
    assert (begun(worker, "you"), worker.receive()) == first == (first[0], "hello you")


@pytest.mark.parametrize(
    ("task", "seconds", "error"),
    [("hang", 0.01, TimeoutError), ("quit", 60, EOFError), ("fail", 60, PluginError)],
)
def test_a_task_that_goes_wrong_ends_its_process_and_the_next_gets_another(
    worker, task, seconds, error
):
    pid = begun(worker, task)
    with pytest.raises(error):
        worker.receive(seconds)
    assert not psutil.pid_exists(pid)
    assert (begun(worker, "again") != pid, worker.receive()) == (True, "hello again")


STARTING = """
import os, sys, time
if "--as-worker" in sys.orig_argv:
    open("starting", "w").close()
    while not os.path.exists("heard"): time.sleep(0.01)
"""
PARENT = """
import signal
from labyrinth.processes import Worker
signal.signal(signal.SIGINT, lambda *_: open("heard", "w").close())
worker = Worker("chores:serve", "")
worker.send("hang")
worker.receive()
"""


def test_a_worker_that_is_still_starting_leaves_ctrl_c_to_its_parent():
    write("scripts/chores.py", CHORES)
    write("scripts/sitecustomize.py", STARTING)
    command = [sys.executable, write("scripts/parent.py", PARENT)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, **own_terminal()) as parent:
        eventually(lambda: os.path.exists("starting"))
        press_ctrl_c(parent)
        assert (parent.stderr.read(), parent.wait()) == (b"", 0)


def test_a_closed_worker_starts_no_more(worker):
    worker.close()
    with pytest.raises(EOFError):
        worker.send("you")


@needs_unix
def test_it_starts_from_a_bundled_program_which_takes_no_options_of_pythons(worker, monkeypatch):
    script = "import runpy; runpy.run_module('labyrinth', run_name='__main__')"
    program = write("program", f'#!/bin/sh\nexec "{sys.executable}" -c "{script}" "$@"')
    program.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(program.resolve()))
    begun(worker, "bundle")
    assert worker.receive() == "hello bundle"


def test_it_runs_neither_its_parents_script_nor_code_from_the_working_folder():
    write("pkgutil.py", "open('ran', 'w')")
    write("scripts/chores.py", CHORES)
    script = (
        "import sys; from labyrinth.processes import Worker\n"
        "print('once', file=sys.stderr)\n"
        "worker = Worker('chores:serve', ''); worker.send('hang'); worker.receive()"
    )
    done = run_python(write("scripts/unguarded.py", script))  # it waits for the worker's end too
    assert (done.stderr, done.returncode, os.path.exists("ran")) == ("once\n", 0, False)
