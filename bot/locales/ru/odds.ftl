### Odds, charts, luck and verification.

cmd-odds = Узнать шансы в бою; ответ видите только вы
    .attacker = Кто атакует
    .target = Кого он атакует
    .frontage = Сколько бойцов с каждой стороны бьют одновременно; 0 — открытое поле
button-odds = Шансы

refusal-odds-hidden = Числа юнита **{ $name }** скрыты, а шансы их выдали бы. Шансы может посмотреть мастер.

percent = { NUMBER($value, minimumFractionDigits: 1) }%
percent-under = <{ $value }%
percent-over = >{ $value }%

odds-title = Шансы: { $first } — { $second }
odds-wins = **{ $name }** — победа: { $chance }
odds-both-fall = Падут обе стороны: { $chance }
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
odds-orders-private = Приказы тайные, поэтому взята обычная тактика.

## Pictures. A label has about 12 characters, a title about 40.

spread-title = Кто победит и сколько сил сохранит
spread-band = { $low }–{ $high }%
spread-both-fall = Падут оба
spread-unfinished = Без исхода

strength-across = Раунд
strength-level = { $value }%
strength-note = { $start } → { $end }
strength-alt = График сил от начала боя до раунда { $rounds }.
strength-alt-side = { $name }: было { $start }, стало { $end }.

## Luck

luck-title = Везение
luck-side = **{ $name }**: { $fortune } (в среднем { $average }, ожидалось { $expected })
luck-very-bad = очень не везло
luck-bad = не везло
luck-ordinary = обычные броски
luck-good = везло
luck-very-good = очень везло

## Verification. A terminal shows these too, except the last three, so they have no formatting.

cmd-battle-verify = Проверить каждый кубик и раунд оконченного боя и получить его протокол
cli-verify = проверить протокол боя из /battle verify; токен и база данных не нужны
    .file = протокол, например battle-1.json

refusal-verify-too-early = Бой #{ $number } не окончен, поэтому его секрет ещё запечатан. Для более раннего боя укажите номер в `battle`.
refusal-not-a-record = Этот файл — не протокол боя, или он обрезан. Протокол — это файл JSON в UTF-8, который прикладывает /battle verify.
refusal-record-too-new = Эта версия Warpost не знает формата этого протокола. Обновите Warpost.
refusal-record-damaged = Протокол повреждён в месте { $place }. Получите его заново через /battle verify.
refusal-record-unreadable = В протоколе не читается имя, число или домашнее правило. Получите его заново через /battle verify.
refusal-record-too-large = Файл больше { $limit } МБ, а таких протоколов не бывает.
refusal-record-unopened = Не удаётся прочитать { $file }: { $reason }.

verify-names = { $first } — { $second }
verify-passed = Проверено: нарушений нет.
verify-partly = Проверено частично: нарушений нет, но проверить удалось не всё.
verify-failed = Проверка не пройдена. { $fault }
verify-seal = Печать { $number }: { $fingerprint }
verify-compare = Сверьте её с печатью кубиков на первой карточке боя. Следующие печати стоят на карточках, с которых бой возобновлялся.
verify-dice = Кубиков пересчитано по секрету: { $dice }
verify-replayed = Раундов переиграно: { $count }
verify-unsealed = Кубиков не проверено, так как бой загружен без их секрета: { $count }
verify-other-engine = Записей не переиграно, так как их сделала другая версия правил: { $count }
verify-hidden = Один из юнитов скрыт, поэтому в протоколе только кубики, и раунды по нему не переиграть.
verify-entered = Раунды с бросками, которые ввёл мастер и за которые секрет не ручается: { $rounds }
verify-corrected = Раунды с правками мастера: { $rounds }
verify-steered = Раунды, где мастер задал фронт, модификатор, первый ход или конец боя: { $rounds }
verify-undone = Раунды, к которым возвращала отмена: { $rounds }
verify-hands-off = Введённых бросков, правок и отмен нет.

fault-secret = Секрет печати { $seal } не совпадает с самой печатью.
fault-die = Раунд { $round }, запись { $entry }: в протоколе бросок { $found }, а должен быть { $expected }.
fault-order = Раунд { $round }, запись { $entry }: кубик идёт не по порядку, значит, что-то перед ним удалено или переставлено.
fault-dice-missing = Кубиков под печатью { $seal } брошено { $expected }, а в протоколе их { $found }.
fault-round-missing = Перед записью { $entry } не хватает раунда { $round }.
fault-result = Раунд { $round }, запись { $entry }: значение { $field } — { $found }, а по правилам выходит { $expected }.
fault-illegal = Раунд { $round }, запись { $entry }: правила не допускают здесь такого шага.
fault-unfinished = Протокол обрывается на раунде { $round }, до конца боя.

verify-offline = Приложенный протокол любой может проверить без бота: `warpost verify { $file }`
verify-too-large = Протокол слишком велик для вложения в Discord.
verify-has-secrets = **В этой копии видны числа скрытого юнита.** В копии игрока их нет.
