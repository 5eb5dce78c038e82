## The words that a spreadsheet may use, separated by commas. Case, accents, spaces and
## punctuation do not matter. A header may also be the field's own label, `field-…`.

roster-field-name = nome, batalhão, personagem, nome do batalhão, exército
roster-field-system = sistema, regras
roster-field-owner = dono, dona, proprietário, id do dono
roster-field-faction = facção, lado
roster-field-tags = etiquetas, marcadores
roster-field-hidden = oculto, oculta, escondido, secreto
roster-field-units = unidades, tropas, soldados, efetivo, número de unidades
roster-field-atk = ataque, ATQ
roster-field-def = defesa
roster-field-dam = dano
roster-field-res = resistência
roster-field-size = tamanho, modificador de tamanho
roster-field-level = nível, nv
roster-field-strength = força
roster-field-resourcefulness = astúcia, engenhosidade
roster-field-knowledge = conhecimento
roster-field-weapon = arma, dano da arma
roster-field-armor = armadura
roster-field-attack-skill = perícia de ataque
roster-field-defense-skill = perícia de defesa
roster-field-speed = velocidade
roster-field-health = saúde, vida, PV
roster-field-wounds = ferimentos, feridas
roster-field-shield = escudo
roster-field-caster = conjurador, mago
roster-field-stamina = vigor, fôlego
roster-field-spent = gasto, vigor gasto

## An export writes the first word for yes and for no.

roster-system-battalion = batalhão
roster-system-d10 = d10, 1d10
roster-system-stamina = vigor, fôlego
roster-yes = sim, s, verdadeiro
roster-no = não, falso, nenhum, nenhuma
roster-no-owner = mestre, ninguém
roster-total = total, totais, total geral, soma
roster-tab-battalion = Batalhões
roster-tab-character = Personagens
