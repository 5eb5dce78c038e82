### Luck and verification.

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
refusal-verify-too-early = Бой #{ $number } не окончен, поэтому его секрет ещё запечатан. Сохраните печать, чтобы сверить её потом: { $seal }. Для прежнего боя укажите его номер в `battle`.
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
verify-compare = Каждая печать должна совпадать с той, что /battle verify выдавала во время боя.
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
