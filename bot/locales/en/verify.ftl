### Luck and verification.

## Luck

luck-title = Luck
# $average and $expected are totals of one throw.
luck-side = **{ $name }**: { $fortune } (average { $average }, expected { $expected })
luck-very-bad = very unlucky
luck-bad = unlucky
luck-ordinary = ordinary dice
luck-good = lucky
luck-very-good = very lucky

## Verification. A terminal shows these too, except the last three, so they have no formatting.

cmd-battle-verify = Check every die and round of a finished battle, and get its record
cli-verify = check a battle's record from /battle verify; needs no token or database
    .file = the record, such as battle-1.json
refusal-verify-too-early = Battle #{ $number } is not over, so its secret is still sealed. Keep its seal, to compare when it is: { $seal }. For an earlier battle, give its number in `battle`.
refusal-not-a-record = That file is not a battle record, or it is cut short. A record is the UTF-8 JSON file that /battle verify attaches.
refusal-record-too-new = That record has a format version that this Warpost does not know. Update Warpost.
refusal-record-damaged = That record is damaged at { $place }. Get it again with /battle verify.
refusal-record-unreadable = That record has a name, a number or a house rule that cannot be read. Get it again with /battle verify.
refusal-record-too-large = That file is over { $limit } MB, which no battle record is.
refusal-record-unopened = Cannot read { $file }: { $reason }.
verify-names = { $first } vs { $second }
verify-passed = Verified: no fault found.
verify-partly = Partly verified: no fault found, but not everything could be checked.
verify-failed = Verification failed. { $fault }
verify-seal = Seal { $number }: { $fingerprint }
verify-compare = Each seal must be the one that /battle verify gave while the battle ran.
verify-dice = Dice recomputed from the secret: { $dice }
verify-replayed = Rounds replayed: { $count }
verify-unsealed = Dice not checked, as the battle was imported without their secret: { $count }
verify-other-engine = Entries not replayed, as another version of the rules made them: { $count }
verify-hidden = A unit is hidden, so the record holds only the dice, and no round can be replayed from it.
# $rounds is a list of round numbers.
verify-entered = Rounds with dice that the GM entered, which no secret vouches for: { $rounds }
verify-corrected = Corrections by the GM, at round: { $rounds }
verify-steered = Terrain, modifiers, a starter or an end set by the GM, at round: { $rounds }
verify-undone = Undos, back to round: { $rounds }
verify-hands-off = No entered dice, corrections or undos.
fault-secret = The secret of seal { $seal } does not match that seal.
fault-die = Round { $round }, entry { $entry }: the record has the throw { $found }, but it should be { $expected }.
fault-order = Round { $round }, entry { $entry }: a die is out of sequence, so something before it was removed or moved.
fault-dice-missing = Seal { $seal } gave { $expected } dice, but the record has { $found }.
fault-round-missing = Round { $round } is missing, before entry { $entry }.
fault-result = Round { $round }, entry { $entry }: { $field } is { $found }, but the rules give { $expected }.
fault-illegal = Round { $round }, entry { $entry }: the rules do not allow this step here.
fault-unfinished = The record stops at round { $round }, before the battle's end.
verify-offline = Anyone can check the attached record without the bot: `warpost verify { $file }`
verify-too-large = The record is too large for Discord to attach.
verify-has-secrets = **This copy shows a hidden unit's numbers.** A player's own copy does not.
