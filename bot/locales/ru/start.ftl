### /start and practice fights.

## A newcomer

start-welcome =
    ⚔️ **Warpost** ведёт бои в текстовых кампаниях: дуэли, схватки отрядов и войны. Кубики и весь расчёт — на виду.
    Нажмите **Начать**, чтобы провести первый бой с ботом: его увидите только вы. Мастеру кнопка откроет настройку.
start-kinds =
    ### Попробуйте бой
    Его видите только вы, и вы ничем не рискуете. Выберите вид:
start-kind = - **{ $name }**: { $about }
start-about-battalion = Армии в сотни бойцов. Обе стороны бросают кубики и бьют одновременно.
start-about-d10 = Два героя по очереди атакуют и защищаются, выбирая характеристику.
start-about-stamina = Дуэль тайных решений, где каждое действие утомляет.
start-own-rulebook = Собственные правила этой кампании.
start-units = Выберите свой юнит. Бот возьмёт один из остальных.
start-next = Когда есть свой юнит, `/pvp duel` вызывает другого игрока, `/attack` просит мастера провести бой, а `/pvp practice` доступна всегда.
ready-made-pikemen = Пикинёры
ready-made-lancers = Уланы
ready-made-archers = Лучники
ready-made-champion = Витязь
ready-made-rogue = Плутовка
ready-made-sage = Мудрец
ready-made-guard = Страж
ready-made-barbarian = Варвар
ready-made-sorcerer = Чародейка
ready-made-hero = Герой
ready-made-rival = Соперник
button-start = Начать
button-help = Справка
button-own-unit = Своим юнитом
button-other-kind = Другие бои
menu-more-kinds = Ещё виды боя…
refusal-kind-gone = Этого вида боя больше нет. Доступные покажет `/start`.

## A practice fight

practice-title = Тренировка: { $first } — { $second }
practice-footer = Этот бой видите только вы, и листов он не меняет.
practice-double = { $name } (тень)
practice-which =
    { $more ->
        [yes] Каким из ваших юнитов? Если его нет в меню, назовите его в `/pvp practice`.
       *[no] Каким из ваших юнитов?
    }
practice-asks = ▶️ **Раунд { $round }: ваш ход.**
practice-asks-attack = ▶️ **Раунд { $round }: вы атакуете.** Выберите характеристику для броска.
practice-asks-defense = ▶️ **Раунд { $round }: вы защищаетесь.** Выберите характеристику для броска.
practice-asks-plan = ▶️ **Раунд { $round }: выберите план.** Бот его не видит. Число — его нынешняя цена.
practice-advice = -# Если сомневаетесь, нажмите выделенную кнопку.
practice-fatal = -# ⚠️ отмечает выбор, на который уйдёт весь остаток.
practice-casting = ✨ В этом раунде вы применяете: { $spells }.
practice-paused = Больше за один раз не разыгрывается.
practice-stuck = Победить здесь не может никто, так что бой окончен.
practice-keep-allowed = Юнит **{ $name }** можно оставить себе в этой кампании, в полной силе.
practice-keep-gm-creates = -# В этой кампании юниты создаёт мастер. Попросите у него свой.
practice-keep-sample = -# Это образец правил. Когда мастер отметит его в `/start`, юнит можно будет оставить себе.
button-keep-unit = Оставить себе
button-again = Ещё раз
menu-practice-unit = Ваш юнит…
refusal-practice-gone = Эта тренировка уже не хранится: остаётся только последняя. Новую начнёт `/pvp practice`.
refusal-practice-kept = Вы уже оставили этот юнит себе. Его покажет `/unit list`.
refusal-practice-hidden = Числа юнита **{ $name }** скрыты, а тренировка их выдала бы. Укажите другой `target` или не указывайте его вовсе.

## The GM's set-up

setup-title =
    ### Настройка кампании
    Всё работает и так, а каждое меню сохраняется сразу.
setup-permitted = ✅ В канале { $channel } у бота есть все нужные права.
setup-not-permitted = ⚠️ В канале { $channel } дайте боту права: **{ $missing }**.
setup-kinds = **Новичкам предлагаются:** { $names }
setup-all-kinds = **Новичкам предлагаются:** все виды боя
setup-more = -# Отмеченный образец правил добавляется в кампанию, а `/rulebook edit` его меняет. Остальные настройки — в `/campaign settings`.
setup-deadline =
    { $hours ->
        [0] Без срока
        [one] { $hours } час на ход
        [few] { $hours } часа на ход
        [many] { $hours } часов на ход
       *[other] { $hours } часа на ход
    }
menu-gm-role = Роль мастера…
menu-kinds = Ваши системы и своды правил…
button-check-again = Проверить снова
button-try-fight = Пробный бой
button-invite-players = Позвать игроков
permission-read-messages = Просмотр канала
permission-send-messages = Отправлять сообщения
permission-send-messages-in-threads = Отправлять сообщения в ветках
permission-embed-links = Встраивать ссылки
permission-attach-files = Прикреплять файлы
permission-read-message-history = Читать историю сообщений
permission-create-public-threads = Создавать публичные ветки
refusal-setup-too-many-rulebooks = Предел сводов правил в кампании — { $limit }. Отметьте меньше образцов или освободите место через `/rulebook delete`.

## Commands

cmd-start = Первый бой за несколько нажатий. Мастеру — настройка
cmd-pvp-practice = Личный бой с ботом, с полным здоровьем. Листов не меняет
    .unit = Ваш юнит. Нужен, только если есть выбор
    .target = Юнит, которым играет бот; по умолчанию копия вашего
