from bot.cli import main


def test_the_demo_prints_the_bridge_battle_and_one_with_a_skill_and_a_spell(capsys):
    main(["demo", "--no-serve"])
    printed = capsys.readouterr().out
    second_round = printed.split("/resolve rolls:9 8")[1].split("GM:")[0]
    assert "400 / 500" in second_round
    assert "200 / 500" in second_round
    assert "Charge: ATK +2, DAM +1" in printed
    assert "Fireball: Wolf Riders lost 50 troops" in printed
