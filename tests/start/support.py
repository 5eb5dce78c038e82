PRIMARY = 1


def highlighted(card):
    """The label of the one highlighted button."""
    [label] = [control["label"] for control in card.controls if control.get("style") == PRIMARY]
    return label


async def follow(table, who, card):
    return await table.press(who, highlighted(card), card)
