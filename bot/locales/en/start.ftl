### /start and practice fights.

## A newcomer

start-welcome =
    ⚔️ **Warpost** runs the fights of a play-by-post campaign: duels, party fights and wars, with the dice and the working in plain sight.
    Press **Start** for a private first fight against the bot. For a GM, it opens the set-up.
start-kinds =
    ### Try a fight
    Only you see it, and nothing is at stake. Pick a kind:
start-kind = - **{ $name }**: { $about }
start-about-battalion = Armies of hundreds. Both sides roll, and both strike at once.
start-about-d10 = Two heroes attack and defend in turn, each with the stat of their choice.
start-about-stamina = A duel of secret choices, in which every move tires you.
start-own-rulebook = This campaign's own rules.
start-units = Pick your unit. The bot takes another of them.
start-next = With a unit of your own, `/pvp duel` challenges another player, `/attack` asks the GM for a battle, and `/pvp practice` is always there.
ready-made-pikemen = Pikemen
ready-made-lancers = Lancers
ready-made-archers = Archers
ready-made-champion = Champion
ready-made-rogue = Rogue
ready-made-sage = Sage
ready-made-guard = Guard
ready-made-barbarian = Barbarian
ready-made-sorcerer = Sorcerer
ready-made-hero = Hero
ready-made-rival = Rival
button-start = Start
button-help = Help
button-own-unit = Use my own unit
button-other-kind = Other fights
menu-more-kinds = More kinds of fight…
refusal-kind-gone = That kind of fight is no longer on offer. `/start` shows those that are.

## A practice fight

practice-title = Practice: { $first } vs { $second }
practice-footer = Only you see this fight, and it changes no sheet.
practice-double = Shadow of { $name }
practice-which =
    { $more ->
        [yes] Which of your units? If it is not in the menu, name it in `/pvp practice`.
       *[no] Which of your units?
    }
practice-asks = ▶️ **Round { $round }: your move.**
practice-asks-attack = ▶️ **Round { $round }: you attack.** Pick the stat to roll with.
practice-asks-defense = ▶️ **Round { $round }: you defend.** Pick the stat to roll with.
practice-asks-plan = ▶️ **Round { $round }: pick a plan.** The bot does not see it. The number is what it costs you now.
practice-advice = -# If in doubt, take the highlighted one.
practice-fatal = -# ⚠️ marks a choice that costs all that you have left.
practice-casting = ✨ In this round you cast { $spells }.
practice-paused = That is as much as is played in one go.
practice-stuck = Neither side can win this one, so it ends here.
practice-keep-allowed = You can keep **{ $name }** as your own unit in this campaign, at full strength.
practice-keep-gm-creates = -# In this campaign the GM creates the units. Ask them for yours.
practice-keep-sample = -# This is a sample rulebook. Once a GM has picked it in `/start`, you can keep its unit.
button-keep-unit = Keep this unit
button-again = Again
menu-practice-unit = Your unit…
refusal-practice-gone = That practice fight is no longer kept: only your latest is. `/pvp practice` starts another.
refusal-practice-kept = You have kept that unit already. `/unit list` shows it.
refusal-practice-hidden = The numbers of **{ $name }** are hidden, and a practice fight would give them away. Name another `target`, or leave it out.

## The GM's set-up

setup-title =
    ### Set up the campaign
    Everything works as it stands, and each menu saves at once.
setup-permitted = ✅ The bot has the permissions that it needs in { $channel }.
setup-not-permitted = ⚠️ In { $channel }, give the bot: **{ $missing }**.
setup-kinds = **Newcomers are offered:** { $names }
setup-all-kinds = **Newcomers are offered:** every kind of fight
setup-more = -# A sample rulebook that you pick joins the campaign, and `/rulebook edit` makes it yours. `/campaign settings` has the other settings.
setup-deadline =
    { $hours ->
        [0] No deadline
        [one] { $hours } hour for a move
       *[other] { $hours } hours for a move
    }
menu-gm-role = The GM's role…
menu-kinds = Systems and rulebooks that you play…
button-check-again = Check again
button-try-fight = Try a fight
button-invite-players = Invite the players
permission-read-messages = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-embed-links = Embed Links
permission-attach-files = Attach Files
permission-read-message-history = Read Message History
permission-create-public-threads = Create Public Threads
refusal-setup-too-many-rulebooks = A campaign has { $limit } rulebooks at most. Pick fewer samples, or make room with `/rulebook delete`.

## Commands

cmd-start = Your first fight, in a few presses. For a GM, the set-up
cmd-pvp-practice = A private fight against the bot, at full health. It changes no sheet
    .unit = Your unit. Needed only if there is a choice
    .target = The unit that the bot plays; a copy of yours if left out
