### /help. Each page has 1,900 characters at most.

topic-start = First battle
topic-duels = Duels
topic-gm = For the GM
topic-battalion = Battalion rules
topic-d10 = d10 rules
topic-stamina = Stamina rules
topic-abilities = Skills and spells
topic-waiting = Deadlines
topic-more = More
help-start =
    Warpost does the arithmetic of play-by-post fights, and shows its working.
    1. Raise a battalion: `/battalion create name:Orcs units:500 atk:4 def:2 dam:6 res:4`
    2. Someone else raises another. A GM can make any number.
    3. Attack it: `/attack target:Elves`
    4. The GM presses **Resolve** on the card, round by round.

    A GM is anyone with Manage Server, or with the role set in `/campaign settings`. Nothing needs setting first.
    For single fighters, use `/character create`. Lost your place? `/todo` lists what waits on you.
help-duels =
    In a duel the players roll their own dice, and no GM is needed.
    1. `/pvp duel opponent:@someone`. With `friendly`, it leaves no losses.
    2. They press **Accept**. If they pick among several units, you confirm the pairing.
    3. Each round, press **Roll** or **Choose**. You are pinged when it is your move.

    Buttons never expire. **Fight on for me** lets your `/orders` play until you **Take over**. `/battle retreat` gives up.
help-gm =
    - `/resolve` plays a round. `rounds:5` or `rounds:all` plays more; `rolls:13 14` uses your own dice. `/campaign resolve` plays a round of every battle that waits on you.
    - `/battle terrain`, `modifier`, `first` and `correct` change a battle; `pause`, `end` and `undo` steer it. All of it is announced.
    - `/battle deadline` sets one battle's deadline; `/battle move` brings it to this channel.
    - `/unit hide` keeps a unit's numbers secret; `/unit give` hands it to another player.
    - `/battalion reinforce`, `copy`, `split` and `merge` manage armies; `/character heal` mends wounds.
    - `/campaign advance` moves time on, so that the rested return.
    - `/rules` sets the house rules, `/ability` the skills and spells, `/gear` the weapons.
help-battalion =
    Each round both sides throw 2d10 and strike at once, so those who fall still strike.
    - **To hit:** 2d10 + ATK must beat the enemy's DEF + 11.
    - **Active troops** are all of them, or as many as the frontage allows.
    - **Losses:** (DAM + 1) × active × size, divided by the enemy's (RES + 1) × size. A fraction is carried to the next hit.
    - A **negative** DAM or RES counts as 1, and its size is added to the other side's RES or DAM.
    - A side with no troops loses. It may **retreat** before its die is rolled, and takes one parting blow.
    - After the battle **a third of the fallen**, rounded up, rest for 4 weeks and return. Those felled by aggravated damage, or finished off, do not.

    These are the defaults. `/rules show` has this campaign's.
help-d10 =
    The sides take turns to attack. The attacker starts; in a duel the faster does, or else the higher die.
    - The die shows 0 to 9. Add your skill: 1–2 is a **check** of 1, 3–4 of 2, 5–6 of 3, 7–8 of 4, and more is 5.
    - **Attack or defense** = check + the stat you pick + 1 for each 2 levels above the enemy, up to 5.
    - A rolled **0** always fails. An attacker's **9** allows no defense; a defender's **9** stops all damage.
    - If the attack is higher: **damage** = attack − defense + weapon − armor.
    - Each 2 damage, rounded up, takes ½ health. Health is 5 at level 1, and 1 more with each level.

    Wounds last until a GM heals them. `/rules show` has this campaign's rules.
help-stamina =
    One pool of stamina pays for both wounds and actions. At 0 you are down.
    - Each round, choose **in secret** an offense (attack, cast, hold) and a defense (block, dodge, none).
    - 2d6 gives a **grade**: failure 0, poor 1 from 5, good 2 from 8, lucky 3 from 11.
    - **Excess** = the blow's grade − the defense's. Penetration, armor and shield count against a block; accuracy and the armor's dodge against a dodge. A spell ignores armor, unless it is dodged.
    - **Damage** = the weapon's × the excess. An excess of 0 is a tie.
    - **Fatigue:** your costs are multiplied by your active rounds in a row. Doing nothing at all catches your breath, and resets the count.

    `/orders` chooses for you when you are away. See also `/gear list` and `/rules show`.
help-abilities =
    The GM writes them with `/ability skill` and `/ability spell`, or loads samples with `/ability starter`, and gives them out with `/ability grant`.
    - A **skill** is on always, or under a condition.
    - A **spell** has limited uses. Press **Cast a spell** before you roll, or leave it to `/orders`.

    In a round, conditions are judged first and bonuses of a kind add up. Then come the blows, then direct harm, and last healing for whoever still stands. The card names each effect.
help-waiting =
    Each choice has a deadline: 48 hours, unless the GM sets another. You get one reminder.
    - When it passes, your standing `/orders` are played, or the round goes to the GM.
    - If both players stay away, the duel pauses. An unanswered challenge lapses.
    - Time when the bot was down does not count.

    `/todo` lists what waits on you, `/battle list` every open battle, and `/battle show` posts a fresh card.
help-more =
    - `/odds` gives the exact chances of a fight.
    - `/battle log` tells any battle round by round, with a Markdown file for your forum post.
    - `/battle verify` checks, once a battle is over, every die against the seal on its first card.
    - `/roll 2d10+4` throws any dice; `4d6kh3` keeps the highest three.
    - `/battalion import` and `export` move sheets from and to a spreadsheet; so does `/character`.
    - `/campaign export` gives the GM the whole campaign as one file. `/campaign import` restores it; `/campaign erase` deletes everything.

## Commands

cmd-help = How to play, and the rules
    .topic = What to read about
