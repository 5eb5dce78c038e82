### Sheets, abilities, gear, house rules, settings and the calendar.

done = Готово.
cancelled = Отменено. Ничего не изменилось.
deleted = Удалено: **{ $name }**.
roll = 🎲 { $working } = **{ $total }**

## Sheets

sheet-created = Лист создан: **{ $name }**.
sheet-saved = Лист сохранён: **{ $name }**.
sheet-hidden = Числа юнита **{ $name }** теперь скрыты от игроков. Уже отправленные карточки не меняются.
sheet-shown = **{ $name }**: { $strength }
sheet-footer = { $system } · неделя { $week }
sheet-tags = Метки: { $tags }
sheet-in-battle = В бою #{ $number }
owned-by-gm = Юнит мастера
sheet-player = Игрок: { $who }
is-hidden = скрыто от игроков
abilities-title = Способности
battalion-standing = В строю: **{ $troops }**
battalion-fallen = Пало в этом бою: { $troops }
battalion-resting = На излечении: **{ $troops }**, до недели { $week }
battalion-dead = Погибло: { $troops }
stamina-worn =
    { $kind ->
        [armor] Броня: { $name }
        [shield] Щит: { $name }
       *[weapon] Оружие: { $name }
    }
stamina-caster = Заклинатель
units-title =
    { $family ->
        [battalion] Батальонов: { $total }
       *[character] Персонажей: { $total }
    }
units-none =
    { $filtered ->
        [yes] Ничего не найдено.
       *[no] Пока никого нет. Создайте первого: `/{ $family } create`.
    }
confirm-delete = Удалить юнит **{ $name }**? Отменить это нельзя.
confirm-merge = Влить батальон **{ $name }** в батальон **{ $into }**? Первый исчезнет вместе со своими способностями и метками.
copied =
    { $count ->
        [one] Создана { $count } копия.
        [many] Создано { $count } копий.
       *[other] Созданы { $count } копии.
    }
split = Из батальона **{ $name }** выделен новый: **{ $part }**.
merged = Батальоны объединены: **{ $name }**.

## Standing orders

orders = Приказы юнита **{ $name }**. Их видите только вы и мастер. Назначенное действие или защита повторяются, невзирая на усталость, если не задано `breathe_after`.
orders-none = У юнита **{ $name }** нет приказов, и он будет сражаться по своему разумению.
order-choice = - { $field }: { $option }
order-breathe =
    { $rounds ->
        [1] - Переводить дух после каждого активного раунда
        [one] - Переводить дух после { $rounds } активного раунда
       *[other] - Переводить дух после { $rounds } активных раундов
    }
order-spell = - Заклинание **{ $name }**: { $when }

## Abilities

ability-saved = Способность **{ $name }** сохранена. `/ability grant` даст её юниту, `/ability effect` добавит эффекты. В идущих боях она останется прежней.
ability-starter = образец Warpost
skill-terms = Навык, { $when }
skill-against = Навык, против метки «{ $tag }»
spell-terms =
    Заклинание, { $uses ->
        [one] { $uses } применение
        [many] { $uses } применений
       *[other] { $uses } применения
    } на { $rounds ->
        [one] { $rounds } раунд
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    }, { $refresh ->
        [calendar] восстанавливается через { $weeks ->
            [one] { $weeks } неделю
            [many] { $weeks } недель
           *[other] { $weeks } недели
        } после боя
        [gm] восстанавливает мастер
       *[battle] в каждом бою
    }
spell-left = в запасе { $left } из { $uses }
spell-back = восстановится на неделе { $week }
starters-loaded =
    { $count ->
        [0] Все образцы уже добавлены. См. `/ability list`.
        [one] Добавлен { $count } образец способностей. Их придумал Warpost: в источниках способностей нет.
        [many] Добавлено { $count } образцов способностей. Их придумал Warpost: в источниках способностей нет.
       *[other] Добавлены { $count } образца способностей. Их придумал Warpost: в источниках способностей нет.
    }
abilities-none = Способностей пока нет. Мастер может загрузить образцы: `/ability starter`.
abilities-count = Способностей: { $total }
confirm-delete-ability = Удалить способность **{ $name }** и забрать её у всех юнитов? В идущих боях она останется до конца.

## Gear

gear-line =
    { $kind ->
        [armor] 🦺 **{ $name }**: { $numbers }
        [shield] 🛡️ **{ $name }**: { $numbers }
       *[weapon] 🗡️ **{ $name }**: { $numbers }
    }
gear-saved = Сохранено: { $gear }
gear-count = Предметов снаряжения: { $total }
confirm-delete-gear = Удалить предмет **{ $name }**? У владельцев он останется. Если он заменял стандартный, вернутся стандартные числа.

## House rules

rules-title = Домашние правила. Мастер меняет их через `/rules set`; идущий бой доигрывается по тем, с которыми начался.
rule-line = { $key }: **{ $value }**
    { $about }
rule-line-changed = { $key }: **{ $value }** (по умолчанию { $default })
    { $about }
rule-now = { $key } теперь { $value }
rules-changed = Домашние правила: { $rules }. Идущие бои доигрываются по прежним.
rules-unchanged = Домашние правила уже были такими.
rule-battalion-hit = Для попадания нужно больше ЗАЩ + 11 (`above`) или не меньше (`at-least`).
rule-battalion-damage = УРН и СОПР берутся с единицей (`plus-one`) или как есть (`plain`).
rule-battalion-negatives = За 1 считается сам отрицательный УРН или СОПР (`literal`) или весь его множитель (`smooth`).
rule-battalion-rounding = Дробные потери переносятся (`carry`), округляются вниз (`down`) или вверх (`up`).
rule-battalion-retreat = Отступающий получает удар вдогонку (`parting-blow`) или уходит свободно (`free`).
rule-battalion-recovery = Доля павших, которые вернутся в строй.
rule-battalion-rest = Сколько недель они лечатся.
rule-d10-health = Здоровье на 1-м уровне.
rule-d10-failed-defense = Провал обнуляет всю защиту (`all`) или только проверку (`check`).
rule-stamina-pool = Полный запас ОВ.
rule-stamina-grades = Наименьшие броски для градаций «плохо», «хорошо» и «удача».
rule-stamina-ties = При равных бросках урона нет (`nothing`), он базовый (`base-damage`) или решает мастер (`ask-gm`).
rule-stamina-critical = Урон умножается на превышение (`excess`) или на превышение + 1 (`excess-plus-one`).
rule-stamina-breath = Сколько ОВ вернётся, если перевести дух.

## Settings

settings-title = Кампания, неделя { $week }. Чтобы изменить настройку, укажите её в `/campaign settings`.
settings-gm-role = **Мастера:** { $role } и все с правом «Управлять сервером»
settings-no-gm-role = **Мастера:** все с правом «Управлять сервером»
settings-role-silent = ⚠️ Эту роль нельзя упомянуть, поэтому уведомление получит только мастер, который действовал последним. Разрешите в настройках роли упоминать её всем.
settings-creators =
    { $who ->
        [gm] **Юниты создают:** только мастера
       *[anyone] **Юниты создают:** все
    }
settings-pvp =
    { $open ->
        [yes] **PvP:** разрешено
       *[no] **PvP:** запрещено
    }
settings-deadline =
    { $hours ->
        [0] **Срок хода:** нет
        [one] **Срок хода:** { $hours } час
        [many] **Срок хода:** { $hours } часов
       *[other] **Срок хода:** { $hours } часа
    }
settings-on-deadline =
    { $what ->
        [gm] **Когда он выходит:** раунд переходит к мастеру
       *[orders] **Когда он выходит:** ход делается по приказам
    }
settings-threads =
    { $on ->
        [yes] **Ветка для каждого боя:** да
       *[no] **Ветка для каждого боя:** нет
    }
settings-language = **Язык общих карточек:** { $name }

## The calendar

confirm-advance =
    Продвинуть кампанию на { $weeks ->
        [one] { $weeks } неделю
        [many] { $weeks } недель
       *[other] { $weeks } недели
    }? Отменить это нельзя.
calendar =
    📅 { $weeks ->
        [1] Прошла неделя
        [one] Прошла { $weeks } неделя
        [many] Прошло { $weeks } недель
       *[other] Прошли { $weeks } недели
    }. Сейчас **неделя { $week }**. { $count ->
        [0] Новостей нет.
        [one] Бойцы или заклинания вернулись у { $count } юнита.
       *[other] Бойцы или заклинания вернулись у { $count } юнитов.
    }
calendar-line =
    { $delayed ->
        [yes] **{ $name }**, по окончании боя: { $back }
       *[no] **{ $name }**: { $back }
    }
calendar-troops = вернулось в строй { $troops }
calendar-spells = восстановлено: { $names }
calendar-more = … и ещё { $count }.
sweep =
    { $count ->
        [0] Ни один бой не ждёт от вас раунда.
        [one] Раунд разыгран в { $count } бою.
       *[other] Раунд разыгран в { $count } боях.
    }
sweep-skipped = Эти бои ждут другого, например решения мастера: { $numbers }. См. `/todo`.
