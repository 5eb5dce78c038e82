"""What was written against a release keeps working: its imports, calls, commands and buttons."""

import ast
import inspect
import json
from functools import reduce
from importlib import import_module

import pytest

from bot.cli import main
from engine.moved import MODULES
from tests.fixtures import surface

RELEASED = {
    file.parent.name: json.loads(file.read_text(encoding="utf-8"))
    for file in sorted((surface.ROOT / "tests" / "fixtures").glob("*/surface.json"))
}
each_release = pytest.mark.parametrize("released", RELEASED.values(), ids=RELEASED)
RECORDS = sorted((surface.ROOT / "tests" / "fixtures").glob("*/*-record.json"))


def takes_the_same_calls(old, new):
    """Arguments keep their names and places, and any that is new has a default."""
    names = [argument.strip("*?") for argument in new]
    placed = [argument.strip("?") for argument in old if not argument.startswith("*")]
    needed = {argument.strip("*") for argument in new if not argument.endswith("?")}
    return (
        [argument.strip("?") for argument in new[: len(placed)]] == placed
        and {argument.strip("*?") for argument in old} <= set(names)
        and needed <= {argument.strip("*") for argument in old}
    )


def is_there(module, name, arguments):
    *owners, last = name.split(".")
    try:
        owner = reduce(getattr, owners, module)
        fields = (getattr(kind, "__annotations__", ()) for kind in getattr(owner, "__mro__", ()))
        if any(last in declared for declared in fields):
            return True
        value = getattr(owner, last)
    except AttributeError:
        return False
    return arguments is None or (
        inspect.isfunction(value) and takes_the_same_calls(arguments, surface.arguments(value))
    )


@each_release
def test_every_import_path_name_and_argument_is_still_there(released):
    lost = [
        f"{path}.{name}"
        for path, names in released["modules"].items()
        for name, arguments in names.items()
        # A cog's methods are its commands and buttons, which are checked as such.
        if "Cog." not in name and not is_there(import_module(path), name, arguments)
    ]
    assert lost == []


@each_release
async def test_every_command_option_choice_and_button_is_still_there(released, database_url):
    now = await surface.interactions(database_url)
    for command, options in released["commands"].items():
        for name, present in now["commands"][command].items():
            old = options.get(name, present | {"required": False})
            assert present["type"] == old["type"], (command, name)
            assert present["required"] <= old["required"], (command, name)
            assert not present["choices"] or {*old["choices"]} <= {*present["choices"]}
        assert options.keys() <= now["commands"][command].keys(), command
    for verb, arguments in released["buttons"].items():
        assert takes_the_same_calls(arguments, now["buttons"][verb]), verb


def test_an_old_path_is_the_same_module_as_its_new_one():
    assert all(import_module(old) is import_module(new) for old, new in MODULES.items())


def test_the_project_itself_uses_no_old_path():
    used = {
        path
        for top in ("bot", "engine", "migrations", "tests")
        for file in (surface.ROOT / top).rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.ImportFrom)
        for path in (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
    }
    assert used & MODULES.keys() == set()


@pytest.mark.parametrize("file", RECORDS, ids=lambda file: f"{file.parent.name}-{file.stem}")
def test_a_battles_record_still_verifies(file, capsys):
    main(["verify", str(file)])
    assert "no fault found" in capsys.readouterr().out
