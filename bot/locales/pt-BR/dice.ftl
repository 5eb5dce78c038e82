### /roll.

roll = 🎲 { $working } = **{ $total }**
cmd-roll = Rola quaisquer dados
    .dice = Como 2d10+4, d20 ou 4d6kh3
    .label = Para que é a rolagem
    .private = Só você vê
refusal-label-too-long = Uma legenda tem no máximo { $limit } caracteres.
refusal-dice-unreadable = “{ $value }” não parece uma rolagem. Tente `2d10+4`, `d20`, ou `4d6kh3` para ficar com os três maiores (`kl` para os menores).
refusal-dice-too-long = Uma rolagem tem no máximo { $limit } caracteres.
refusal-dice-size = Uma rolagem tem de 1 a { $dice } dados de 1 a { $sides } lados, e números até { $number }.
refusal-dice-keep = Você pode ficar com 1 a { $count } desses dados.
