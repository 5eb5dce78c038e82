### Sheets, abilities, gear, house rules, settings and the calendar.

done = Pronto.
cancelled = Cancelado. Nada mudou.
deleted = Exclusão concluída: **{ $name }**.
roll = 🎲 { $working } = **{ $total }**

## Sheets

sheet-created = Ficha criada: **{ $name }**.
sheet-saved = Ficha salva: **{ $name }**.
sheet-hidden = Os números de **{ $name }** agora estão ocultos dos jogadores. Os cartões já publicados ficam como estão.
sheet-shown = **{ $name }**: { $strength }
sheet-footer = { $system } · semana { $week }
sheet-tags = Etiquetas: { $tags }
sheet-in-battle = Na batalha #{ $number }
owned-by-gm = Do mestre
sheet-player = Quem joga: { $who }
is-hidden = ficha oculta dos jogadores
abilities-title = Habilidades
battalion-standing = Podem lutar: **{ $troops }**
battalion-fallen = Abatidos nesta batalha: { $troops }
battalion-resting = Em repouso: **{ $troops }**, de volta na semana { $week }
battalion-dead = Mortos: { $troops }
stamina-worn =
    { $kind ->
        [armor] Armadura: { $name }
        [shield] Escudo: { $name }
       *[weapon] Arma: { $name }
    }
stamina-caster = Conjurador
units-title =
    { $family ->
        [battalion] Batalhões: { $total }
       *[character] Personagens: { $total }
    }
units-none =
    { $filtered ->
        [yes] Nada corresponde a isso.
       *[no] Ainda não há nenhum. `/{ $family } create` cria um.
    }
confirm-delete = Excluir **{ $name }**? Isso não pode ser desfeito.
confirm-merge = Incorporar o batalhão **{ $name }** ao batalhão **{ $into }**? O primeiro deixa de existir, com suas habilidades e etiquetas.
copied =
    { $count ->
        [one] { $count } cópia criada.
       *[other] { $count } cópias criadas.
    }
split = O batalhão **{ $part }** foi destacado de **{ $name }**.
merged = Batalhões unidos em **{ $name }**.

## Standing orders

orders = As ordens de **{ $name }**. Só você e o mestre podem vê-las. A ação ou defesa ordenada se repete, por mais que canse, a menos que haja `breathe_after`.
orders-none = Não há ordens para **{ $name }**, então vale o bom senso.
order-choice = - { $field }: { $option }
order-breathe =
    { $rounds ->
        [one] - Tomar fôlego após cada rodada ativa
       *[other] - Tomar fôlego após { $rounds } rodadas ativas
    }
order-spell = - Lançar **{ $name }**: { $when }

## Abilities

ability-saved = Habilidade salva: **{ $name }**. `/ability grant` a dá a uma ficha, e `/ability effect` acrescenta efeitos. Nas batalhas em andamento, ela fica como era.
ability-starter = exemplo do Warpost
skill-terms = Perícia, { $when }
skill-against = Perícia, contra { $tag }
spell-terms =
    Magia, { $uses ->
        [one] { $uses } uso
       *[other] { $uses } usos
    } de { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }, { $refresh ->
        [calendar] de volta { $weeks ->
            [one] { $weeks } semana
           *[other] { $weeks } semanas
        } após a batalha
        [gm] até o mestre restaurar
       *[battle] em cada batalha
    }
spell-left = usos restantes: { $left } de { $uses }
spell-back = de volta na semana { $week }
starters-loaded =
    { $count ->
        [0] Todos os exemplos já estão aqui. Veja `/ability list`.
        [one] { $count } habilidade de exemplo adicionada. Ela é do próprio Warpost; nenhuma fonte publica as suas.
       *[other] { $count } habilidades de exemplo adicionadas. Elas são do próprio Warpost; nenhuma fonte publica as suas.
    }
abilities-none = Ainda não há habilidades. O mestre pode carregar exemplos com `/ability starter`.
abilities-count = Habilidades: { $total }
confirm-delete-ability = Excluir a habilidade **{ $name }** e tirá-la de todas as fichas? As batalhas em andamento a mantêm até o fim.

## Gear

gear-line =
    { $kind ->
        [armor] 🦺 **{ $name }**: { $numbers }
        [shield] 🛡️ **{ $name }**: { $numbers }
       *[weapon] 🗡️ **{ $name }**: { $numbers }
    }
gear-saved = Equipamento salvo: { $gear }
gear-count = Equipamentos: { $total }
confirm-delete-gear = Excluir o equipamento **{ $name }**? Quem já o usa fica com ele. Se ele substituía um equipamento padrão, os números padrão voltam.

## House rules

rules-title = As regras da casa. O mestre as muda com `/rules set`; uma batalha em andamento mantém as regras com que começou.
rule-line = { $key }: **{ $value }**
    { $about }
rule-line-changed = { $key }: **{ $value }** (padrão { $default })
    { $about }
rule-now = { $key } agora é { $value }
rules-changed = Regras da casa: { $rules }. As batalhas em andamento mantêm as regras com que começaram.
rules-unchanged = As regras da casa já estavam assim.
rule-battalion-hit = Para acertar, é preciso superar DEF + 11 (`above`) ou basta igualar (`at-least`).
rule-battalion-damage = DAM e RES contam com +1 (`plus-one`) ou como são (`plain`).
rule-battalion-negatives = Conta como 1 o DAM ou RES negativo (`literal`), ou todo o seu fator (`smooth`).
rule-battalion-rounding = A fração de uma perda acumula (`carry`), ou é arredondada para baixo (`down`) ou para cima (`up`).
rule-battalion-retreat = A retirada custa um golpe sem revide (`parting-blow`) ou é livre (`free`).
rule-battalion-recovery = A parcela dos abatidos que se recupera.
rule-battalion-rest = As semanas que eles passam em repouso.
rule-d10-health = A vida no nível 1.
rule-d10-failed-defense = Uma falha anula a defesa toda (`all`) ou só o teste (`check`).
rule-stamina-pool = O vigor máximo.
rule-stamina-grades = As menores rolagens para ruim, bom e sorte.
rule-stamina-ties = Um empate não faz nada (`nothing`), causa o dano base (`base-damage`) ou espera o mestre (`ask-gm`).
rule-stamina-critical = O dano é multiplicado pela margem (`excess`) ou pela margem + 1 (`excess-plus-one`).
rule-stamina-breath = O vigor recuperado ao tomar fôlego.

## Settings

settings-title = A campanha, na semana { $week }. Para mudar algo, preencha uma opção de `/campaign settings`.
settings-gm-role = **Mestres:** { $role } e quem pode Gerenciar servidor
settings-no-gm-role = **Mestres:** quem pode Gerenciar servidor
settings-role-silent = ⚠️ Esse cargo não pode ser mencionado, então só o último mestre que agiu é avisado. Nas configurações do cargo, permita que qualquer um o mencione.
settings-creators =
    { $who ->
        [gm] **Quem cria fichas:** só os mestres
       *[anyone] **Quem cria fichas:** qualquer pessoa
    }
settings-pvp =
    { $open ->
        [yes] **PvP:** liberado
       *[no] **PvP:** fechado
    }
settings-deadline =
    { $hours ->
        [0] **Prazo:** nenhum
        [one] **Prazo:** { $hours } hora
       *[other] **Prazo:** { $hours } horas
    }
settings-on-deadline =
    { $what ->
        [gm] **Quando ele acaba:** a rodada passa ao mestre
       *[orders] **Quando ele acaba:** valem as ordens
    }
settings-threads =
    { $on ->
        [yes] **Um tópico para cada batalha:** sim
       *[no] **Um tópico para cada batalha:** não
    }
settings-language = **Idioma dos cartões públicos:** { $name }

## The calendar

confirm-advance = Avançar a campanha em { $weeks } semanas? Isso não pode ser desfeito.
calendar =
    📅 { $weeks ->
        [one] Passou uma semana
       *[other] Passaram { $weeks } semanas
    }. Estamos na **semana { $week }**. { $count ->
        [0] Nada a relatar.
        [one] { $count } ficha recuperou unidades ou magias.
       *[other] { $count } fichas recuperaram unidades ou magias.
    }
calendar-line =
    { $delayed ->
        [yes] **{ $name }**, quando sua batalha acabar: { $back }
       *[no] **{ $name }**: { $back }
    }
calendar-troops = { $troops } de volta do repouso
calendar-spells = magias restauradas: { $names }
calendar-more = … e mais { $count }.
sweep =
    { $count ->
        [0] Nenhuma batalha espera uma rodada sua.
        [one] Uma rodada jogada em { $count } batalha.
       *[other] Uma rodada jogada em cada uma de { $count } batalhas.
    }
sweep-skipped = Estas esperam outra coisa, como uma decisão: { $numbers }. Veja `/todo`.
