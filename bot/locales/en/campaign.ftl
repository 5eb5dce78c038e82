### Sheets, abilities, gear, house rules, settings and the calendar.

done = Done.
cancelled = Cancelled. Nothing has changed.
deleted = Deleted **{ $name }**.
roll = 🎲 { $working } = **{ $total }**

## Sheets

sheet-created = Created **{ $name }**.
sheet-saved = Saved **{ $name }**.
sheet-hidden = The numbers of **{ $name }** are now hidden from the players. Cards that are already posted stay as they are.
sheet-shown = **{ $name }**: { $strength }
sheet-footer = { $system } · week { $week }
sheet-tags = Tags: { $tags }
sheet-in-battle = In battle #{ $number }
owned-by-gm = The GM's
sheet-player = Player: { $who }
is-hidden = hidden from players
abilities-title = Abilities
battalion-standing = Can fight: **{ $troops }**
battalion-fallen = Fallen in this battle: { $troops }
battalion-resting = Resting: **{ $troops }**, back in week { $week }
battalion-dead = Dead: { $troops }
stamina-worn =
    { $kind ->
        [armor] Armor: { $name }
        [shield] Shield: { $name }
       *[weapon] Weapon: { $name }
    }
stamina-caster = Caster
units-title =
    { $family ->
        [battalion] Battalions: { $total }
       *[character] Characters: { $total }
    }
units-none =
    { $filtered ->
        [yes] Nothing matches that.
       *[no] There are none yet. `/{ $family } create` makes one.
    }
confirm-delete = Delete **{ $name }**? This cannot be taken back.
confirm-merge = Merge **{ $name }** into **{ $into }**? The first ceases to exist, and its abilities and tags with it.
copied =
    { $count ->
        [one] Made { $count } copy.
       *[other] Made { $count } copies.
    }
split = Split **{ $part }** off from **{ $name }**.
merged = Merged into **{ $name }**.

## Standing orders

orders = The standing orders of **{ $name }**. Only you and the GM can see them. An ordered offense or defense is kept up, however tiring, unless `breathe_after` is set.
orders-none = **{ $name }** has no standing orders, and will fight sensibly.
order-choice = - { $field }: { $option }
order-breathe =
    { $rounds ->
        [one] - Catch its breath after each active round
       *[other] - Catch its breath after { $rounds } active rounds
    }
order-spell = - Cast **{ $name }** { $when }

## Abilities

ability-saved = Saved **{ $name }**. `/ability grant` gives it to a unit, and `/ability effect` adds effects. Running battles keep it as it was.
ability-starter = a Warpost sample
skill-terms = Skill, { $when }
skill-against = Skill, against { $tag }
spell-terms =
    Spell, { $uses ->
        [one] { $uses } use
       *[other] { $uses } uses
    } of { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }, { $refresh ->
        [calendar] back { $weeks ->
            [one] { $weeks } week
           *[other] { $weeks } weeks
        } after the battle
        [gm] until the GM restores it
       *[battle] in each battle
    }
spell-left = { $left } of { $uses } left
spell-back = back in week { $week }
starters-loaded =
    { $count ->
        [0] All the samples are there already. See `/ability list`.
        [one] Added { $count } sample ability. It is Warpost's own; no source publishes any.
       *[other] Added { $count } sample abilities. They are Warpost's own; no source publishes any.
    }
abilities-none = There are no abilities yet. A GM can load samples with `/ability starter`.
abilities-count = Abilities: { $total }
confirm-delete-ability = Delete **{ $name }**, and take it from every unit? Running battles keep it until they end.

## Gear

gear-line =
    { $kind ->
        [armor] 🦺 **{ $name }**: { $numbers }
        [shield] 🛡️ **{ $name }**: { $numbers }
       *[weapon] 🗡️ **{ $name }**: { $numbers }
    }
gear-saved = Saved { $gear }
gear-count = Pieces of gear: { $total }
confirm-delete-gear = Delete **{ $name }**? Those who carry it keep it. If it replaced stock gear, the stock numbers come back.

## House rules

rules-title = The house rules. A GM changes one with `/rules set`; a running battle keeps those that it started under.
rule-line = { $key }: **{ $value }**
    { $about }
rule-line-changed = { $key }: **{ $value }** (default { $default })
    { $about }
rule-now = { $key } is now { $value }
rules-changed = House rules: { $rules }. Running battles keep the rules that they started under.
rules-unchanged = The house rules were set that way already.
rule-battalion-hit = A hit must be `above` DEF + 11, or `at-least` that.
rule-battalion-damage = DAM and RES count `plus-one`, or `plain`.
rule-battalion-negatives = A negative DAM or RES counts as 1 (`literal`), or its whole factor does (`smooth`).
rule-battalion-rounding = A fraction of a loss: `carry` it on, or round `down` or `up`.
rule-battalion-retreat = Retreating costs a `parting-blow`, or is `free`.
rule-battalion-recovery = The share of the fallen who recover.
rule-battalion-rest = The weeks that they rest.
rule-d10-health = Health at level 1.
rule-d10-failed-defense = A failed defense voids `all` of it, or only the `check`.
rule-stamina-pool = Full stamina.
rule-stamina-grades = The lowest rolls for poor, good and lucky.
rule-stamina-ties = A tie does `nothing`, deals `base-damage`, or waits for a ruling (`ask-gm`).
rule-stamina-critical = Damage is multiplied by the `excess`, or by `excess-plus-one`.
rule-stamina-breath = Stamina regained by catching one's breath.

## Settings

settings-title = The campaign, in week { $week }. Give `/campaign settings` an option to change it.
settings-gm-role = **GMs:** { $role }, and anyone with Manage Server
settings-no-gm-role = **GMs:** anyone with Manage Server
settings-role-silent = ⚠️ That role cannot be pinged, so only the GM who acted last is. Allow anyone to mention it, in the role's settings.
settings-creators =
    { $who ->
        [gm] **Units are created by:** GMs only
       *[anyone] **Units are created by:** anyone
    }
settings-pvp =
    { $open ->
        [yes] **PvP:** open
       *[no] **PvP:** closed
    }
settings-deadline =
    { $hours ->
        [0] **Deadline:** off
        [one] **Deadline:** { $hours } hour
       *[other] **Deadline:** { $hours } hours
    }
settings-on-deadline =
    { $what ->
        [gm] **When it passes:** the round goes to the GM
       *[orders] **When it passes:** standing orders are played
    }
settings-threads =
    { $on ->
        [yes] **A thread for each battle:** yes
       *[no] **A thread for each battle:** no
    }
settings-language = **Language of public cards:** { $name }

## The calendar

confirm-advance = Move the campaign on by { $weeks } weeks? This cannot be taken back.
calendar =
    📅 { $weeks ->
        [one] A week has
       *[other] { $weeks } weeks have
    } passed. It is now **week { $week }**. { $count ->
        [0] There is nothing to report.
        [one] { $count } unit has troops or spells back.
       *[other] { $count } units have troops or spells back.
    }
calendar-line =
    { $delayed ->
        [yes] **{ $name }**, once its battle is over: { $back }
       *[no] **{ $name }**: { $back }
    }
calendar-troops = { $troops } back from rest
calendar-spells = restored { $names }
calendar-more = … and { $count } more.
sweep =
    { $count ->
        [0] No battle waits on you for a round.
        [one] Played a round of { $count } battle.
       *[other] Played a round of { $count } battles.
    }
sweep-skipped = These wait for something else, such as a ruling: { $numbers }. See `/todo`.
