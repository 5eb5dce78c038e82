### Odds and charts.

cmd-odds = Узнать шансы в бою; ответ видите только вы
    .attacker = Кто атакует: юнит, фракция или имена через запятую
    .target = Кого атакуют: юнит, фракция или имена через запятую
    .frontage = Сколько бойцов с каждой стороны бьют одновременно; 0 — открытое поле
button-odds = Шансы
refusal-odds-hidden = Числа юнита **{ $name }** скрыты, а шансы их выдали бы. Шансы может посмотреть мастер.
percent = { NUMBER($value, minimumFractionDigits: 1) }%
percent-under = <{ $value }%
percent-over = >{ $value }%
odds-title = Шансы: { $first } — { $second }
odds-wins = **{ $name }** — победа: { $chance }
odds-both-fall = Падут обе стороны: { $chance }
odds-all-fall = Падут все: { $chance }
odds-never-ends = Никто не сможет победить: { $chance }
odds-outlasts = Исход не решён к концу симуляции (раундов: { $rounds }): { $chance }
odds-from-battle = Для боя #{ $number } с раунда { $round }, если биться до конца.
odds-from-sheets = По нынешним листам, если биться до конца.
odds-attacks-next = Следующая атака: { $name }.
odds-start-open = Кто начнёт, решит кубик, поэтому учтены оба случая.
odds-ties = Равные броски, которые судил бы мастер, считаются без урона.
odds-length = Раундов в среднем: { $rounds }
odds-exact = Это точные шансы.
odds-simulated = Шансы получены симуляцией: для точного счёта слишком много вариантов. Погрешность: ±{ $points } п. п. с доверительной вероятностью 99%. Сыграно боёв: { $fights }.
odds-hit = Шанс попасть: { $chance }
odds-no-blow = Сейчас не бьёт
odds-losses = Потери в среднем: { $amount }
odds-gains = Восстановление в среднем: { $amount }
odds-orders = Учтены приказы:
odds-orders-none = Приказов нет, поэтому взята обычная тактика.
odds-some-orders-private = Юнитов с тайными приказами (считаются действия по умолчанию): { $count }
odds-falls = Шанс выбыть к концу боя:
odds-falls-unit = - { $name }: { $chance }
odds-falls-rest = - Ещё { $count }: не выше { $chance }
odds-orders-private = Приказы тайные, поэтому взята обычная тактика.

## Pictures. A label has about 12 characters, a title about 40.

spread-title = Кто победит и сколько сил сохранит
spread-band = { $low }–{ $high }%
spread-both-fall = Падут оба
spread-all-fall = Падут все
spread-unfinished = Без исхода
strength-across = Раунд
strength-level = { $value }%
strength-note = { $start } → { $end }
strength-alt = График сил от начала боя до раунда { $rounds }.
strength-alt-side = { $name }: было { $start }, стало { $end }.
