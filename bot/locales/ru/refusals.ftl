### Why something cannot be done, and the way on. Nothing has changed when one of these is shown.

error-storage = База данных бота занята или переполнена, поэтому ничего не сохранено. Повторите через минуту; если не поможет, сообщите тому, кто держит бота.
error-ours = В самом боте что-то сломалось. Положение дел покажет `/battle show` или лист. Тот, кто держит бота, найдёт причину в журнале по номеру { $reference }.

## Who may

refusal-servers-only = Warpost работает на сервере, а не в личных сообщениях. Вызовите команду на сервере своей кампании.
refusal-gm-only = Это может только мастер: тот, у кого есть право «Управлять сервером» или роль из `/campaign settings`.
refusal-gm-creates = В этой кампании юниты создаёт только мастер. Попросите его создать ваш.
refusal-gm-names-owner = Отдать юнит другому может только мастер. Не указывайте `owner`.
refusal-gm-sets-terms = `frontage` и `first` задаёт только мастер. Не указывайте их и обратитесь к нему.
refusal-not-your-unit = **{ $name }** — не ваш юнит. Это может только его владелец или мастер.
refusal-has-fought = Юнит **{ $name }** уже сражался, поэтому менять его числа или удалить его может только мастер.
refusal-is-committed = Юнит **{ $name }** заявлен в бой #{ $number }, поэтому пока менять его числа или удалить его может только мастер.
refusal-is-a-bot = Это бот, а боты не играют. Укажите человека.
refusal-not-a-member = Этого пользователя нет на сервере. Укажите участника сервера.
refusal-command-outdated = Эта команда изменилась. Перезапустите Discord и повторите.
refusal-button-unknown = Эта версия бота не знает такой кнопки. `/battle show` отправит свежую карточку.

## Names and values

refusal-name-too-long = Имя слишком длинное: символов в нём { $length }, а можно не больше { $limit }.
refusal-name-empty = В имени нужен хотя бы один видимый символ.
refusal-name-unprintable = В имени есть управляющий символ. Наберите его заново, не вставляя из буфера.
refusal-name-taken = Юнит с именем **{ $name }** уже есть. Выберите другое имя.
refusal-label-too-long = Символов в подписи может быть не больше { $limit }.
refusal-too-many-tags = Меток у юнита может быть не больше { $limit }.
refusal-out-of-range = { $field }: нужно целое число от { $low } до { $high }.
refusal-out-of-steps = { $field }: нужно число от { $low } до { $high } с шагом { $step }.
refusal-not-one-of = { $field }: подходит только одно из значений { $options }.
refusal-field-missing = Не хватает значения «{ $field }».
refusal-field-not-here = В системе этого юнита нет значения «{ $field }». Не указывайте его.
refusal-field-unreadable = { $field }: такое значение не подходит. Подходящие есть в `/help` и `/rules show`.
refusal-number-unreadable = «{ $value }» — не число.
refusal-number-ambiguous = «{ $value }» можно прочесть и как дробь, и как тысячи. Введите число без разделителя или с меньшим числом знаков после запятой.
refusal-nothing-to-change = Менять нечего: укажите ещё хотя бы один параметр.
refusal-nothing-changed = Значение уже такое.
refusal-already-deleted = Это уже удалено.

## Sheets

refusal-unit-unknown = На этом сервере нет юнита с именем **{ $name }**. Кто есть, покажут `/battalion list` и `/character list`.
refusal-unit-unknown-near = На этом сервере нет юнита с именем **{ $name }**. Возможно, имелось в виду: { $near }.
refusal-unit-gone = Этого юнита на сервере больше нет.
refusal-other-family = Юнит **{ $name }** относится к `/{ $family }`. Вызовите эту команду.
refusal-too-many-sheets = Листов на сервере может быть не больше { $limit }. Сначала удалите лишние.
refusal-too-many-sheets-each = Листов у игрока может быть не больше { $limit }. Сначала удалите лишние.
refusal-too-many-troops = Бойцов в батальоне может быть не больше { $limit }, считая павших и тех, кто на излечении.
refusal-nobody-to-raise = В новом батальоне нужен хотя бы 1 боец.
refusal-in-a-battle = Юнит **{ $name }** занят в бою #{ $number }. Сначала доиграйте бой или попросите мастера вызвать `/battle end`.
refusal-split-size = Бойцов в строю: { $standing }, а в каждой части нужен хотя бы один.
refusal-merge-itself = Батальон нельзя объединить с ним самим. Укажите два разных.
refusal-merge-differs = У них различаются: { $fields }. Сначала уравняйте их через `/battalion edit`.

## Opening a battle

refusal-attacks-itself = Юнит не может биться сам с собой. Укажите другой.
refusal-different-systems = Юнит **{ $attacker }** играет по системе «{ SYSTEM($ours) }», а юнит **{ $target }** — по системе «{ SYSTEM($theirs) }», поэтому сразиться они не могут. Выберите два юнита одной системы.
refusal-unit-is-out =
    { $family ->
        [battalion] В батальоне **{ $name }** никого не осталось в строю. Нужно время на излечение или пополнение от мастера: `/battalion reinforce`.
       *[character] Персонаж **{ $name }** повержен. Мастер может вылечить его: `/character heal`.
    }
refusal-no-unit-of-yours = У вас нет юнита, способного сражаться. Создайте его через `/battalion create` или `/character create`.
refusal-which-unit = Есть выбор, поэтому заполните `{ $option }`. Например: { $names }.
refusal-already-open = Такой бой уже открыт, это #{ $number }. `/battle show` отправит его карточку снова.
refusal-too-many-attacks = У юнита **{ $name }** уже предельное число открытых атак и вызовов: { $limit }. Сначала отзовите что-нибудь.
refusal-too-many-battles = Неоконченных боёв на сервере может быть не больше { $limit }. Сначала закончите какие-нибудь.
refusal-only-attacker-withdraws = Отозвать эту атаку может только игрок юнита **{ $name }** или мастер.
refusal-withdraw-too-late = Бой уже начался, отзывать поздно. Можно отступить: `/battle retreat`.
refusal-already-rolling = Игроки уже бросают сами.
refusal-pvp-closed = В этой кампании PvP запрещено. Мастер может разрешить его в `/campaign settings`.
refusal-challenge-yourself = Себя вызвать нельзя. Укажите другого игрока.
refusal-opponent-has-no-unit = У этого игрока ещё нет юнита. Создать его можно через `/battalion create` или `/character create`.
refusal-not-their-unit = Юнит **{ $name }** не принадлежит этому игроку. Укажите один из его юнитов или не заполняйте `target`.
refusal-not-yours-to-duel = **{ $name }** — не ваш юнит. На дуэль юнит выходит только с согласия своего игрока.
refusal-own-challenge = Свой вызов принять нельзя. Кнопка **Отказаться** отзовёт его.
refusal-not-your-challenge = Этот вызов брошен не вам. Свой можно бросить через `/pvp duel`.
refusal-busy-for-duel = Юнит **{ $name }** занят в бою #{ $number }. Дождитесь конца или устройте товарищеский бой.

## Finding a battle

refusal-no-battle-here = Здесь нет такого боя. `/battle list` покажет неоконченные, а `/attack` начнёт новый.
refusal-battle-unknown = На этом сервере нет боя «{ $name }». Укажите его номер или имя юнита; см. `/battle list`.
refusal-which-battle = Боёв несколько, поэтому заполните `battle`. Например: { $numbers }.
refusal-battle-gone = Такого боя на этом сервере нет. См. `/battle list`.
refusal-not-in-battle = Юнит **{ $name }** не участвует в бою #{ $number }. Его участники: { $names }.
refusal-stale =
    Карточка устарела: { $since ->
        [ended] бой #{ $number } уже окончен.
        [rejected] мастер уже отменил бой #{ $number }.
        [withdrawn] бой #{ $number } уже отозван.
        [declined] вызов #{ $number } уже отклонён.
        [lapsed] вызов #{ $number } уже истёк.
        [cancelled] бой #{ $number } уже отменён.
        [voided] вызов #{ $number } уже отменён.
        [revised] один из листов в вызове #{ $number } изменился.
        [answer] на вызов #{ $number } уже ответили.
        [undo] мастер отменил ход, и в бою #{ $number } идёт раунд { $round }.
       *[play] игра ушла вперёд, и в бою #{ $number } идёт раунд { $round }.
    } `/battle show` отправит свежую.
refusal-log-empty = В бою #{ $number } ещё не сражались, поэтому журнала нет.

## Playing

refusal-battle-over = Этот бой окончен. Как он прошёл, расскажет `/battle log`.
refusal-battle-paused = Бой #{ $number } на паузе. Мастер может продолжить его: `/battle resume`.
refusal-still-queued = Бой #{ $number } ждёт в очереди, пока освободятся его юниты.
refusal-not-accepted = Вызов #{ $number } ещё не принят.
refusal-not-your-battle = В этом бою нет вашего юнита, так что его кнопки не для вас.
refusal-not-your-turn = Эта кнопка — для игрока юнита **{ $name }**.
refusal-gm-rolls = В этом бою кубики бросает мастер. Он может нажать **Пусть бросают**.
refusal-already-moved = Сейчас не ваш ход: раунд ждёт другую сторону. Когда настанет ваш, бот вас упомянет.
refusal-nothing-to-repeat = Прошлого выбора нет, повторять нечего. Нажмите **Выбрать**.
refusal-not-awaited = Раунд этого больше не ждёт. `/battle show` отправит свежую карточку.
refusal-choice-not-offered = Такого выбора больше нет. `/battle show` отправит свежую карточку.
refusal-ruling-first = Раунд стоит из-за равных бросков. Сначала рассудите их кнопками на карточке.
refusal-already-ruled = Эти равные броски уже рассудили.
refusal-retreat-too-late = Ваш кубик в этом раунде уже брошен. Отступить можно, когда раунд будет разыгран.
refusal-autopilot-already =
    { $on ->
        [yes] Ваш юнит уже действует по приказам. Кнопка **Вручную** вернёт вам управление.
       *[no] Вы и так командуете сами.
    }
refusal-pause-already =
    { $paused ->
        [yes] Бой уже на паузе. `/battle resume` продолжит его.
       *[no] Бой не на паузе.
    }
refusal-rounds-unreadable = В `rounds` нужно число от 1 до { $limit } или `all` («до конца»).
refusal-rolls-are-one-round = В `rolls` вводятся броски одного раунда. Уберите либо `rolls`, либо `rounds`.
refusal-rolls-unreadable = «{ $value }» — не список сумм. Сложите кубики каждого броска и разделите суммы пробелами: `13 14`. Знак `-` пропускает бросок.
refusal-roll-impossible = На кубиках не может выпасть { $total }: сумма бывает от { $low } до { $high }.
refusal-rolls-too-few =
    Для раунда не хватает бросков. Порядок такой: { $system ->
        [battalion] нападающий, цель.
        [d10] атака, защита.
       *[stamina] удар нападающего, защита цели, удар цели, защита нападающего.
    }
refusal-rolls-too-many =
    Бросков больше, чем бывает в раунде. Порядок такой: { $system ->
        [battalion] нападающий, цель.
        [d10] атака, защита.
       *[stamina] удар нападающего, защита цели, удар цели, защита нападающего.
    }

## Refereeing

refusal-no-frontage = Фронт есть только у батальонов, в системе «{ SYSTEM($system) }» его нет. Для прочих условий местности есть `/battle modifier`.
refusal-no-starter = В системе «{ SYSTEM($system) }» стороны бьют одновременно, поэтому первого хода нет.
refusal-already-started = Первая атака уже брошена. Отменить её можно через `/battle undo`.
refusal-too-many-modifiers = Модификаторов в бою может быть не больше { $limit } сразу. Дождитесь, пока один из них кончится.
refusal-correct-by-edit = Бой ещё не начался, поэтому измените сам лист: `/battalion edit` или `/character edit`.
refusal-nothing-to-undo = В этом бою не сыграно ни одного раунда, отменять нечего.
refusal-undo-called-off = Бой #{ $number } был отменён, поэтому его не возобновить. Атакуйте или бросьте вызов заново.
refusal-undo-later-battle = Юнит **{ $name }** уже вступил в бой #{ $number }, который зависит от этого исхода. Сначала отмените раунды того боя и закончите его.
refusal-undo-unit-gone = Юнит **{ $name }** с тех пор удалён или объединён с другим, поэтому бой не возобновить. Измените вместо этого лист второй стороны.
refusal-undo-sheet-changed = Лист юнита **{ $name }** изменился после боя. Верните его к тому, что было в конце боя, или исправьте лист вместо отмены.
refusal-undo-time-passed = Календарь ушёл вперёд, и лист юнита **{ $name }** изменился после боя. Исправьте лист вместо отмены.
refusal-nobody-to-finish-off = Добивать уже некого.
refusal-only-victor-finishes = Это решает только игрок юнита **{ $name }** или мастер.
refusal-finish-off-too-late = Неделя уже сменилась, и павших унесли с поля.
refusal-fallen-out-of-reach = Батальон **{ $name }** исчез или снова в бою, так что до его павших не добраться.

## Abilities and orders

refusal-ability-unknown = Способности с названием **{ $name }** нет. См. `/ability list`.
refusal-ability-taken = Способность **{ $name }** уже есть. Измените её через `/ability edit` или `/ability effect`.
refusal-too-many-abilities = Способностей в кампании может быть не больше { $limit }. Сначала удалите лишние.
refusal-too-many-grants = Способностей у юнита может быть не больше { $limit }. Забрать одну можно через `/ability revoke`.
refusal-already-granted = У юнита **{ $name }** уже есть способность **{ $ability }**.
refusal-not-granted = У юнита **{ $name }** нет способности **{ $ability }**.
refusal-ability-other-system = Способность **{ $ability }** создана для системы «{ SYSTEM($system) }», а этот юнит играет по другой.
refusal-effect-not-here = В системе «{ SYSTEM($system) }» нет такого эффекта. Есть: { $known }.
refusal-effect-needs-amount = Для эффекта «{ $effect }» нужен `amount`, не равный 0.
refusal-effect-takes-no-amount = У эффекта «{ $effect }» нет величины. Не указывайте `amount`.
refusal-effect-not-there = У этой способности нет такого эффекта. См. `/ability show`.
refusal-effects-count = Эффектов у способности может быть от 1 до { $limit }. Удалить её целиком можно через `/ability delete`.
refusal-condition-not-here = В системе «{ SYSTEM($system) }» это условие не имеет смысла. Выберите другое.
refusal-spell-has-no-condition = Заклинание действует, когда его применяют, поэтому условия у него нет. Когда применять, задают в `/orders`.
refusal-skill-has-no-uses = У навыка нет применений, длительности и восстановления. Заклинание создаётся через `/ability spell`.
refusal-tag-goes-with-against = Условию «против метки» нужен `tag`, а с другими условиями его не указывают.
refusal-weeks-go-with-calendar = `weeks` — только для заклинания, которое восстанавливается по календарю. Уберите его или измените `refresh`.
refusal-no-spells = У вашего юнита нет заклинаний. Их даёт мастер через `/ability grant`.
refusal-no-such-spell = У юнита **{ $name }** нет заклинания **{ $ability }**.
refusal-spell-unknown = У вашего юнита больше нет этого заклинания.
refusal-spell-used-up = У заклинания **{ $name }** не осталось применений.
refusal-spell-already-cast = Заклинание **{ $name }** на этот раунд уже применено.
refusal-spell-still-lasts = Заклинание **{ $name }** ещё действует. Примените его снова, когда оно кончится.
refusal-spell-too-late = Раунд уже начался. Примените заклинание **{ $name }** перед следующим или поручите это `/orders`.
refusal-cast-when-needs-spell = К `cast_when` нужен ещё `spell`.
refusal-orders-not-here =
    { $system ->
        [battalion] Батальону приказывают только о заклинаниях: `spell` и `cast_when`.
        [d10] Персонажу d10 можно задать `stat` и приказы о заклинаниях.
       *[stamina] Персонажу с ОВ можно задать `offense`, `defense`, `breathe_after` и приказы о заклинаниях.
    }
refusal-orders-of-opponent = У вас идёт дуэль с юнитом **{ $name }**, поэтому до её конца его приказы для вас закрыты.
refusal-not-a-caster = Каст доступен только заклинателю. Мастер может изменить это через `/character edit`.

## Gear and house rules

refusal-gear-unknown =
    { $kind ->
        [armor] Брони с названием «{ $name }» нет.
        [shield] Щита с названием «{ $name }» нет.
       *[weapon] Оружия с названием «{ $name }» нет.
    } Есть, например: { $known }. См. `/gear list`.
refusal-gear-is-stock = **{ $name }** — стандартное снаряжение: его можно изменить, но не удалить.
refusal-too-much-gear = Своих предметов снаряжения в кампании может быть не больше { $limit }. Сначала удалите лишние.
refusal-calendar-moved = Календарь уже ушёл вперёд: сейчас неделя { $week }. Если нужно ещё, вызовите `/campaign advance` снова.
refusal-rule-unknown = Домашнего правила «{ $name }» нет. Список — в `/rules show`.
refusal-share-unreadable = Нужна доля от 0 до 1, например `1/3`, `0,5` или `25%`.
refusal-grades-unreadable = Градации — это три броска от 3 до 12 по возрастанию, например `5 8 11`.

## /roll

refusal-dice-unreadable = «{ $value }» не похоже на бросок. Попробуйте `2d10+4`, `d20` или `4d6kh3`, чтобы оставить три наибольших (`kl` — наименьшие).
refusal-dice-too-long = Символов в записи броска может быть не больше { $limit }.
refusal-dice-size = Кубиков в броске может быть от 1 до { $dice }, граней у них — от 1 до { $sides }, а числа — до { $number }.
refusal-dice-keep = Из этих кубиков можно оставить от 1 до { $count }.
