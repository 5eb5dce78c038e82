### Why something cannot be done, and the way on. Nothing has changed when one of these is shown.

error-storage = The bot's database is full or busy, so nothing was saved. Try again in a minute; if it goes on, tell whoever hosts the bot.
error-ours = Something went wrong in the bot itself. `/battle show` or the sheet tells you where things stand. Whoever hosts the bot finds it in the log under { $reference }.

## Who may

refusal-servers-only = Warpost works in a server, not in direct messages. Use the command in your campaign's server.
refusal-gm-only = Only a GM can do that: someone with Manage Server, or with the role named in `/campaign settings`.
refusal-gm-creates = In this campaign only a GM creates units. Ask one to create yours.
refusal-gm-names-owner = Only a GM can give a unit to someone else. Leave `owner` out.
refusal-gm-sets-terms = Only a GM sets `frontage` or `first`. Leave it out, and ask the GM.
refusal-not-your-unit = **{ $name }** is not yours. Only its owner or a GM can do that.
refusal-has-fought = **{ $name }** has fought, so only a GM can change its numbers or delete it.
refusal-is-committed = **{ $name }** is named in battle #{ $number }, so only a GM can change its numbers or delete it for now.
refusal-is-a-bot = That is a bot, and bots do not play. Name a person.
refusal-not-a-member = That user is not a member of this server. Name someone who is.
refusal-command-outdated = That command has changed. Reload Discord and try again.
refusal-button-unknown = This version of the bot does not know that button. `/battle show` posts a fresh card.

## Names and values

refusal-name-too-long = A name has { $limit } characters at most; that one has { $length }.
refusal-name-empty = A name needs at least one visible character.
refusal-name-unprintable = That name holds a control character. Type it again without pasting.
refusal-name-taken = There is already a unit called **{ $name }**. Pick another name.
refusal-label-too-long = A label has { $limit } characters at most.
refusal-too-many-tags = A unit has { $limit } tags at most.
refusal-out-of-range = { $field } must be a whole number from { $low } to { $high }.
refusal-out-of-steps = { $field } must be from { $low } to { $high }, in steps of { $step }.
refusal-not-one-of = { $field } must be one of: { $options }.
refusal-field-missing = { $field } is needed.
refusal-field-not-here = { $field } does not belong to this unit's system. Leave it out.
refusal-field-unreadable = { $field } cannot take that value. `/help` and `/rules show` say what fits.
refusal-number-unreadable = "{ $value }" is not a number.
refusal-number-ambiguous = "{ $value }" could be a decimal or a thousand. Type it without the separator, or with fewer decimals.
refusal-nothing-to-change = Nothing to change: give at least one more option.
refusal-nothing-changed = It has that value already.
refusal-already-deleted = That is deleted already.

## Sheets

refusal-unit-unknown = There is no unit called **{ $name }** in this server. `/battalion list` and `/character list` show who there is.
refusal-unit-unknown-near = There is no unit called **{ $name }** in this server. Did you mean: { $near }?
refusal-unit-gone = That unit no longer exists in this server.
refusal-other-family = **{ $name }** is kept under `/{ $family }`. Use that command.
refusal-too-many-sheets = A server has { $limit } sheets at most. Delete some first.
refusal-too-many-sheets-each = A player has { $limit } sheets at most. Delete some first.
refusal-too-many-troops = A battalion has { $limit } troops at most, counting the fallen and the resting.
refusal-nobody-to-raise = A new battalion needs at least 1 troop.
refusal-in-a-battle = **{ $name }** is in battle #{ $number }. Finish it, or have a GM use `/battle end`, first.
refusal-split-size = It has { $standing } troops standing, and both parts need at least one.
refusal-merge-itself = A battalion cannot merge with itself. Name two.
refusal-merge-differs = They differ in { $fields }. Make them alike with `/battalion edit` first.

## Opening a battle

refusal-attacks-itself = A unit cannot fight itself. Name another.
refusal-different-systems = **{ $attacker }** plays by the { $ours } rules and **{ $target }** by the { $theirs } rules, so they cannot fight each other. Pick two units of one system.
refusal-unit-is-out =
    { $family ->
        [battalion] **{ $name }** has nobody left standing. It needs rest, or a GM's `/battalion reinforce`.
       *[character] **{ $name }** is down. A GM can use `/character heal`.
    }
refusal-no-unit-of-yours = You have no unit that could fight. Make one with `/battalion create` or `/character create`.
refusal-which-unit = There is a choice, so fill in `{ $option }`. For instance: { $names }.
refusal-already-open = That is open already, as battle #{ $number }. `/battle show` posts its card again.
refusal-too-many-attacks = **{ $name }** has { $limit } attacks or challenges open, which is the limit. Withdraw one first.
refusal-too-many-battles = A server has { $limit } open battles at most. Finish some first.
refusal-only-attacker-withdraws = Only the player of **{ $name }**, or a GM, can withdraw this attack.
refusal-withdraw-too-late = The fighting has begun, so it is too late to withdraw. Use `/battle retreat`.
refusal-already-rolling = The players are rolling already.
refusal-pvp-closed = PvP is closed in this campaign. A GM can open it in `/campaign settings`.
refusal-challenge-yourself = You cannot challenge yourself. Name another player.
refusal-opponent-has-no-unit = That player has no unit yet. They can make one with `/battalion create` or `/character create`.
refusal-not-their-unit = **{ $name }** is not that player's. Name one of theirs, or leave `target` out.
refusal-not-yours-to-duel = **{ $name }** is not yours. A unit duels only when its own player agrees.
refusal-own-challenge = You cannot accept your own challenge. **Decline** withdraws it.
refusal-not-your-challenge = This challenge is not for you. `/pvp duel` makes your own.
refusal-busy-for-duel = **{ $name }** is in battle #{ $number }. Wait until it is over, or make it a friendly.

## Finding a battle

refusal-no-battle-here = There is no such battle here. `/battle list` shows the open ones, and `/attack` starts one.
refusal-battle-unknown = There is no battle "{ $name }" in this server. Give its number or a unit's name; see `/battle list`.
refusal-which-battle = There is more than one battle, so fill in `battle`. For instance: { $numbers }.
refusal-battle-gone = That battle does not exist in this server. See `/battle list`.
refusal-not-in-battle = **{ $name }** is not in battle #{ $number }. Name one of: { $names }.
refusal-stale =
    That card is out of date: { $since ->
        [ended] battle #{ $number } has ended since.
        [rejected] the GM has called off battle #{ $number } since.
        [withdrawn] battle #{ $number } has been withdrawn since.
        [declined] challenge #{ $number } has been declined since.
        [lapsed] challenge #{ $number } has lapsed since.
        [cancelled] battle #{ $number } has been called off since.
        [voided] challenge #{ $number } has been called off since.
        [revised] a sheet in challenge #{ $number } has changed since.
        [answer] challenge #{ $number } has been answered since.
        [undo] the GM has used undo since, and battle #{ $number } is in round { $round }.
       *[play] play has gone on since, and battle #{ $number } is in round { $round }.
    } `/battle show` posts a fresh one.
refusal-log-empty = Nothing has been fought in battle #{ $number }, so it has no log.

## Playing

refusal-battle-over = That battle is over. `/battle log` tells how it went.
refusal-battle-paused = Battle #{ $number } is paused. A GM can use `/battle resume`.
refusal-still-queued = Battle #{ $number } waits in the queue until its units are free.
refusal-not-accepted = Challenge #{ $number } has not been accepted yet.
refusal-not-your-battle = You have no unit in this battle, so its buttons are not for you.
refusal-not-your-turn = That button is for the player of **{ $name }**.
refusal-gm-rolls = The GM rolls this battle. They can press **Let them roll**.
refusal-already-moved = It is not your move: the round waits for the other side. You will be pinged when it is.
refusal-nothing-to-repeat = You have no last choice to repeat. Press **Choose**.
refusal-not-awaited = The round does not wait for that any more. `/battle show` posts a fresh card.
refusal-choice-not-offered = That choice is not open any more. `/battle show` posts a fresh card.
refusal-ruling-first = A tie holds the round. Rule on it first, with the buttons on the card.
refusal-already-ruled = That tie has been ruled on already.
refusal-retreat-too-late = Your die for this round is rolled. You can retreat once the round is played.
refusal-autopilot-already =
    { $on ->
        [yes] Your unit follows its standing orders already. **Take over** ends that.
       *[no] You are in command already.
    }
refusal-pause-already =
    { $paused ->
        [yes] It is paused already. `/battle resume` goes on.
       *[no] It is not paused.
    }
refusal-rounds-unreadable = `rounds` takes a number from 1 to { $limit }, or `all`.
refusal-rolls-are-one-round = `rolls` holds one round's dice. Leave out either `rolls` or `rounds`.
refusal-rolls-unreadable = "{ $value }" is not a list of totals. Add up each throw and put spaces between them, as in `13 14`. A `-` skips one.
refusal-roll-impossible = The dice cannot show { $total }: a throw totals { $low } to { $high }.
refusal-rolls-too-few =
    The round needs more totals. The order is: { $system ->
        [battalion] attacker, target.
        [d10] attack, defense.
       *[stamina] attacker's blow, target's defense, target's blow, attacker's defense.
    }
refusal-rolls-too-many =
    Those are more totals than a round has. The order is: { $system ->
        [battalion] attacker, target.
        [d10] attack, defense.
       *[stamina] attacker's blow, target's defense, target's blow, attacker's defense.
    }

## Refereeing

refusal-no-frontage = Frontage is for battalions; the { $system } rules have none. `/battle modifier` covers other ground.
refusal-no-starter = Under the { $system } rules both sides strike at once, so nobody goes first.
refusal-already-started = The first attack is rolled already. `/battle undo` can take it back.
refusal-too-many-modifiers = A battle has { $limit } modifiers at most at a time. Wait for one to run out.
refusal-correct-by-edit = The fighting has not begun, so change the sheet itself, with `/battalion edit` or `/character edit`.
refusal-nothing-to-undo = No round has been played in that battle, so there is nothing to take back.
refusal-undo-called-off = Battle #{ $number } was called off, so it cannot be reopened. Attack or challenge again.
refusal-undo-later-battle = **{ $name }** has gone on to battle #{ $number }, which depends on this result. Undo that one's rounds and end it first.
refusal-undo-unit-gone = **{ $name }** has been deleted or merged since, so the battle cannot be reopened. Edit the other sheet instead.
refusal-undo-sheet-changed = The sheet of **{ $name }** has changed since the battle. Put it back as the battle left it, or edit it instead of undoing.
refusal-undo-time-passed = The calendar has moved on, and the sheet of **{ $name }** has changed since the battle. Edit the sheet instead of undoing.
refusal-nobody-to-finish-off = There is nobody left to finish off.
refusal-only-victor-finishes = Only the player of **{ $name }**, or a GM, can decide that.
refusal-finish-off-too-late = The week has been advanced since, and the fallen have been carried off.
refusal-fallen-out-of-reach = **{ $name }** is gone or fighting again, so its fallen are out of reach.

## Abilities and orders

refusal-ability-unknown = There is no ability called **{ $name }**. See `/ability list`.
refusal-ability-taken = There is already an ability called **{ $name }**. Change it with `/ability edit` or `/ability effect`.
refusal-too-many-abilities = A campaign has { $limit } abilities at most. Delete some first.
refusal-too-many-grants = A unit has { $limit } abilities at most. `/ability revoke` takes one away.
refusal-already-granted = **{ $name }** has **{ $ability }** already.
refusal-not-granted = **{ $name }** does not have **{ $ability }**.
refusal-ability-other-system = **{ $ability }** is written for the { $system } rules, and that unit plays by others.
refusal-effect-not-here = The { $system } rules have no such effect. They have: { $known }.
refusal-effect-needs-amount = The effect "{ $effect }" needs an `amount` other than 0.
refusal-effect-takes-no-amount = The effect "{ $effect }" takes no `amount`. Leave it out.
refusal-effect-not-there = That ability has no such effect. See `/ability show`.
refusal-effects-count = An ability has 1 to { $limit } effects. To be rid of it, use `/ability delete`.
refusal-condition-not-here = That condition means nothing under the { $system } rules. Pick another.
refusal-spell-has-no-condition = A spell acts when it is cast, so it has no condition. `/orders` says when to cast it.
refusal-skill-has-no-uses = A skill has no uses, rounds or refresh. Write a spell with `/ability spell`.
refusal-tag-goes-with-against = The condition "against a tag" needs a `tag`, and no other condition takes one.
refusal-weeks-go-with-calendar = `weeks` is for a spell that the calendar restores. Leave it out, or change `refresh`.
refusal-no-spells = Your unit has no spells. A GM grants them with `/ability grant`.
refusal-no-such-spell = **{ $name }** has no spell called **{ $ability }**.
refusal-spell-unknown = Your unit no longer has that spell.
refusal-spell-used-up = **{ $name }** has no uses left.
refusal-spell-already-cast = **{ $name }** is cast for this round already.
refusal-spell-still-lasts = **{ $name }** is still in force. Cast it again once it has run out.
refusal-spell-too-late = The round has begun. Cast **{ $name }** before the next one, or have `/orders` cast it.
refusal-cast-when-needs-spell = `cast_when` needs `spell` too.
refusal-orders-not-here =
    { $system ->
        [battalion] A battalion takes orders only for its spells: `spell` and `cast_when`.
        [d10] A d10 character takes `stat`, and orders for its spells.
       *[stamina] A stamina character takes `offense`, `defense`, `breathe_after`, and orders for its spells.
    }
refusal-orders-of-opponent = You are duelling **{ $name }**, so its orders are closed to you until that is over.
refusal-not-a-caster = Only a caster can cast. A GM can change that with `/character edit`.

## Gear and house rules

refusal-gear-unknown =
    { $kind ->
        [armor] There is no armor called "{ $name }".
        [shield] There is no shield called "{ $name }".
       *[weapon] There is no weapon called "{ $name }".
    } There are, for instance: { $known }. See `/gear list`.
refusal-gear-is-stock = **{ $name }** is stock gear, which can be changed but not deleted.
refusal-too-much-gear = A campaign has { $limit } pieces of its own gear at most. Delete some first.
refusal-calendar-moved = The calendar has moved on since, to week { $week }. Use `/campaign advance` again if you mean more.
refusal-rule-unknown = There is no house rule "{ $name }". `/rules show` lists them.
refusal-share-unreadable = The share must be from 0 to 1, such as `1/3`, `0.5` or `25%`.
refusal-grades-unreadable = The grades are three rising rolls from 3 to 12, such as `5 8 11`.

## /roll

refusal-dice-unreadable = "{ $value }" does not read as dice. Try `2d10+4`, `d20`, or `4d6kh3` to keep the highest three (`kl` for the lowest).
refusal-dice-too-long = A roll has { $limit } characters at most.
refusal-dice-size = A roll has 1 to { $dice } dice of 1 to { $sides } sides, and numbers up to { $number }.
refusal-dice-keep = You can keep from 1 to { $count } of those dice.
