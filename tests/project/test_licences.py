import json
from pathlib import Path

import pytest

from bundling.licensing import write_licences
from helpers import write


def package(name, *licences, metadata=""):
    info = f"{name}-1.dist-info"
    write(f"python/site/{info}/METADATA", f"Name: {name}\nVersion: 1\n{metadata}")
    for licence in licences:
        write(f"python/site/{info}/{licence}", f"{name} may be copied")
    files = [f"{name}.py", *(f"{info}/{licence}" for licence in licences)]
    write(f"python/site/{info}/RECORD", "".join(f"{file},,\n" for file in files))
    return write(f"python/site/{name}.py", "")


def gathered(*held):
    write_licences(Path("out"), Path("python"), Path("python/site"), set(held))
    return {file.relative_to("out").as_posix() for file in Path("out").glob("*/*")}


def test_each_part_that_goes_in_has_its_licence_and_no_other_does():
    package("unused", "LICENSE")
    write("cache/runtime/info/licenses/LICENSE.TXT", "It may be copied")
    record = {"name": "runtime", "version": "2", "files": ["runtime.dll"]}
    record["extracted_package_dir"] = "cache/runtime"
    write("python/conda-meta/runtime.json", json.dumps(record))
    assert gathered(
        package("maze", "licenses/COPYING"),
        package("inline", metadata=f"License: {'It may be copied. ' * 40}"),
        Path("python/RUNTIME.dll"),
    ) == {"maze-1/COPYING", "inline-1/LICENSE", "runtime-2/LICENSE.TXT"}


def test_a_part_with_only_a_licences_name_stops_the_build():
    with pytest.raises(SystemExit, match=r"no licence was found for .*bare\.py"):
        gathered(package("bare", metadata="License: MIT"))
