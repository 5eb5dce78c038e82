### Odds and charts.

cmd-odds = See the chances of a fight, privately
    .attacker = The unit that attacks, or a side: a faction, or names with commas
    .target = The unit or the side that it attacks
    .frontage = How many troops of each side can strike at once; 0 for the open field
button-odds = Odds
refusal-odds-hidden = The numbers of **{ $name }** are hidden, and the odds would give them away. A GM can see the odds.
percent = { NUMBER($value, minimumFractionDigits: 1) }%
percent-under = <{ $value }%
percent-over = >{ $value }%
odds-title = Odds: { $first } vs { $second }
odds-wins = Victory for **{ $name }**: { $chance }
odds-both-fall = Both fall: { $chance }
odds-all-fall = All fall: { $chance }
odds-never-ends = Neither can finish it: { $chance }
odds-outlasts = Still undecided when the simulation gave up (rounds: { $rounds }): { $chance }
odds-from-battle = From battle #{ $number } as it stands in round { $round }, fought to the end.
odds-from-sheets = From the sheets as they stand, fought to the end.
odds-attacks-next = { $name } has the next attack.
odds-start-open = A die decides who starts, so both cases are counted.
odds-ties = A tie that the GM would judge counts as no damage.
odds-length = Expected rounds: { $rounds }
odds-exact = These odds are exact.
# $points are percentage points.
odds-simulated = These odds are simulated, as there are too many cases to be exact. Margin of error: ±{ $points } points, at 99% confidence. Fights played: { $fights }.
odds-hit = Chance to hit: { $chance }
odds-no-blow = Not about to strike
odds-losses = Expected losses: { $amount }
odds-gains = Expected to regain: { $amount }
odds-orders = Standing orders assumed:
odds-orders-none = No standing orders, so default play is assumed.
odds-some-orders-private = Units whose orders are private, and that get default play: { $count }
odds-falls = Chance to be out by the end:
odds-falls-unit = - { $name }: { $chance }
odds-falls-rest = - { $count } more: at most { $chance }
odds-orders-private = Its orders are private, so default play is assumed.

## Pictures. A label has about 12 characters, a title about 40.

spread-title = Who wins, and with how much left
spread-band = { $low }–{ $high }%
spread-both-fall = Both fall
spread-all-fall = All fall
spread-unfinished = Undecided
strength-across = Round
strength-level = { $value }%
strength-note = { $start } → { $end }
strength-alt = A chart of strength, from the start to round { $rounds }.
strength-alt-side = { $name }: from { $start } to { $end }.
