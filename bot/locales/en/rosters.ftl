## The words that a spreadsheet may use, separated by commas. Case, accents, spaces and
## punctuation do not matter. A header may also be the field's own label, `field-…`.

roster-field-name = name, unit, unit name, battalion, character, army
roster-field-system = system, rules, rule system
roster-field-owner = owner, owner id, discord id
roster-field-faction = faction, side
roster-field-tags = tags, tag
roster-field-hidden = hidden, secret
roster-field-units = units, troops, head count, soldiers, men
roster-field-atk = ATK, attack
roster-field-def = DEF, defense, defence
roster-field-dam = DAM, damage, DMG
roster-field-res = RES, resistance
roster-field-size = size, size modifier
roster-field-level = level, lvl
roster-field-strength = strength, STR
roster-field-resourcefulness = resourcefulness
roster-field-knowledge = knowledge
roster-field-weapon = weapon, weapon damage
roster-field-armor = armor, armour
roster-field-attack-skill = attack skill
roster-field-defense-skill = defense skill, defence skill
roster-field-speed = speed
roster-field-health = health, HP
roster-field-wounds = wounds, health lost
roster-field-shield = shield
roster-field-caster = caster, spellcaster, mage
roster-field-stamina = stamina
roster-field-spent = spent, stamina spent

## An export writes the first word for yes and for no.

roster-system-battalion = battalion
roster-system-d10 = d10, 1d10
roster-system-stamina = stamina, 2d6
roster-yes = yes, y, true, x
roster-no = no, n, false, none
roster-no-owner = GM, nobody, none
roster-total = total, totals, subtotal, grand total, sum
roster-tab-battalion = Battalions
roster-tab-character = Characters
