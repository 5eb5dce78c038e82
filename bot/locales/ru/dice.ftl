### /roll.

roll = 🎲 { $working } = **{ $total }**
cmd-roll = Бросить любые кубики
    .dice = Например 2d10+4, d20 или 4d6kh3
    .label = На что бросок
    .private = Видно только вам
refusal-label-too-long = Символов в подписи может быть не больше { $limit }.
refusal-dice-unreadable = «{ $value }» не похоже на бросок. Попробуйте `2d10+4`, `d20` или `4d6kh3`, чтобы оставить три наибольших (`kl` — наименьшие).
refusal-dice-too-long = Символов в записи броска может быть не больше { $limit }.
refusal-dice-size = Кубиков в броске может быть от 1 до { $dice }, граней у них — от 1 до { $sides }, а числа — до { $number }.
refusal-dice-keep = Из этих кубиков можно оставить от 1 до { $count }.
