"""Finding a unit by a name that is not typed exactly."""

from tests.support.table import ORCS


async def test_names_are_found_without_their_accents_and_sorted_as_people_count(table):
    names = ["Avó", "Avô", "Goblin 2", "Goblin 10", "Légion", "Чёрные"]
    for name in reversed(names):
        await table.run(table.gm, "battalion create", **ORCS | {"name": name})
    assert await table.suggest(table.red, "unit show", "name") == names
    for typed, found in [("leg", ["Légion"]), ("черн", ["Чёрные"]), ("goblin 1", ["Goblin 10"])]:
        assert await table.suggest(table.red, "unit show", "name", typed) == found
    listed = (await table.run(table.red, "unit list")).text
    assert listed.index("Goblin 2") < listed.index("Goblin 10")

    for typed, name in [("Legion", "Légion"), ("Черные", "Чёрные"), ("avô", "Avô")]:
        assert (await table.run(table.red, "unit show", name=typed)).content.startswith(name)
    await table.refused(table.run(table.red, "unit show", name="Avo"), "Did you mean: Avó, Avô")
    assert "Created Legion" in await table.run(
        table.gm, "battalion create", **ORCS | {"name": "Legion"}
    )
