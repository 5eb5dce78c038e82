import io

from PIL import Image

from bot.cards.charts import WIDTH, Bar, Bars, Series, bar_chart, line_chart

BLUE, ORANGE = (0x00, 0x5A, 0x9E), (0xD9, 0x7A, 0x00)


def strength(name, shares=(1, 0.5, 0)):
    return line_chart([Series(0, name, "500 → 0", shares)], ["0%", "100%"], "Round")


def area(png, colour):
    counts = Image.open(io.BytesIO(png)).getcolors(1 << 20)
    return sum(count for count, found in counts if found == colour)


def test_bars_share_one_scale():
    png = bar_chart(
        "Title",
        [Bars(0, "A", "", [Bar("a", 0.6, "60%")]), Bars(1, "B", "", [Bar("b", 0.2, "20%")])],
    )
    assert round(area(png, BLUE) / area(png, ORANGE), 1) == 3


def test_cyrillic_and_accents_are_drawn_as_letters():
    # Missing letters would all be the same box.
    assert len({strength(name) for name in ("Ж", "Я", "ã", "ç", "ặ", "龍")}) == 6


def test_a_sign_that_the_font_lacks_is_left_out():
    assert strength("Orcs 🐉") == strength("Orcs")


def test_the_longest_name_and_battle_stay_inside_an_opaque_picture():
    picture = Image.open(io.BytesIO(strength("Ш" * 50, [1 - n / 1000 for n in range(1001)])))
    assert (picture.mode, picture.width) == ("RGB", WIDTH)
    assert len(picture.crop((WIDTH - 4, 0, WIDTH, picture.height)).getcolors()) == 1
