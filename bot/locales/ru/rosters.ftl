## The words that a spreadsheet may use, separated by commas. Case, accents, spaces and
## punctuation do not matter. A header may also be the field's own label, `field-…`.

roster-field-name = имя, название, наименование, отряд, батальон, персонаж
roster-field-system = система, правила
roster-field-owner = владелец, хозяин, id владельца
roster-field-faction = фракция, сторона
roster-field-tags = метки, теги, тэги
roster-field-hidden = скрыт, скрыто, скрытый, тайный
roster-field-units = численность, бойцы, бойцов, воины, войска, количество, кол-во, юниты
roster-field-atk = атака, АТК
roster-field-def = защита, ЗАЩ
roster-field-dam = урон, УРН
roster-field-res = стойкость, сопротивление, СОПР
roster-field-size = размер, модификатор размера
roster-field-level = уровень, ур
roster-field-strength = сила
roster-field-resourcefulness = находчивость
roster-field-knowledge = знание, знания
roster-field-weapon = оружие, урон оружия
roster-field-armor = броня, доспех, доспехи
roster-field-attack-skill = навык атаки
roster-field-defense-skill = навык защиты
roster-field-speed = скорость
roster-field-health = здоровье
roster-field-wounds = раны, ранения
roster-field-shield = щит
roster-field-caster = заклинатель, маг
roster-field-stamina = ОВ, выносливость, очки выносливости
roster-field-spent = потрачено, потрачено ОВ

## An export writes the first word for yes and for no.

roster-system-battalion = батальон
roster-system-d10 = д10, к10
roster-system-stamina = выносливость, ОВ, 2д6, 2к6
roster-yes = да, д, истина, есть, х
roster-no = нет, н, ложь
roster-no-owner = мастер, ведущий, ГМ, никто
roster-total = итого, итог, всего, общий итог, сумма
roster-tab-battalion = Батальоны
roster-tab-character = Персонажи
