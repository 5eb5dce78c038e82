### /roll.

roll = 🎲 { $working } = **{ $total }**
cmd-roll = Roll any dice
    .dice = Such as 2d10+4, d20 or 4d6kh3
    .label = What the roll is for
    .private = Only you see it
refusal-label-too-long = A label has { $limit } characters at most.
refusal-dice-unreadable = "{ $value }" does not read as dice. Try `2d10+4`, `d20`, or `4d6kh3` to keep the highest three (`kl` for the lowest).
refusal-dice-too-long = A roll has { $limit } characters at most.
refusal-dice-size = A roll has 1 to { $dice } dice of 1 to { $sides } sides, and numbers up to { $number }.
refusal-dice-keep = You can keep from 1 to { $count } of those dice.
