### Why something cannot be done, and the way on. Nothing has changed when one of these is shown.

error-storage = O banco de dados do bot está cheio ou ocupado, então nada foi salvo. Tente de novo em um minuto; se continuar, avise quem hospeda o bot.
error-ours = Algo deu errado no próprio bot. `/battle show` ou a ficha mostra como as coisas estão. Quem hospeda o bot encontra a causa no log, em { $reference }.

## Who may

refusal-servers-only = O Warpost funciona em servidores, não em mensagens diretas. Use o comando no servidor da sua campanha.
refusal-gm-only = Só um mestre pode fazer isso: alguém que possa Gerenciar servidor ou tenha o cargo indicado em `/campaign settings`.
refusal-gm-creates = Nesta campanha, só o mestre cria fichas. Peça a ele que crie a sua.
refusal-gm-names-owner = Só o mestre pode dar uma ficha a outra pessoa. Deixe `owner` em branco.
refusal-gm-sets-terms = Só o mestre define `frontage` ou `first`. Deixe em branco e fale com ele.
refusal-not-your-unit = A ficha **{ $name }** não é sua. Só o dono dela ou o mestre pode fazer isso.
refusal-has-fought = A ficha **{ $name }** já entrou em combate, então só o mestre pode mudar seus números ou excluí-la.
refusal-is-committed = A ficha **{ $name }** está na batalha #{ $number }, então por enquanto só o mestre pode mudar seus números ou excluí-la.
refusal-is-a-bot = Isso é um bot, e bots não jogam. Indique uma pessoa.
refusal-not-a-member = Esse usuário não é membro deste servidor. Indique alguém que seja.
refusal-command-outdated = Esse comando mudou. Recarregue o Discord e tente de novo.
refusal-button-unknown = Esta versão do bot não conhece esse botão. `/battle show` publica um novo cartão.

## Names and values

refusal-name-too-long = Um nome tem no máximo { $limit } caracteres; esse tem { $length }.
refusal-name-empty = Um nome precisa de pelo menos um caractere visível.
refusal-name-unprintable = Esse nome contém um caractere de controle. Digite-o de novo, sem colar.
refusal-name-taken = Já existe uma ficha chamada **{ $name }**. Escolha outro nome.
refusal-label-too-long = Uma legenda tem no máximo { $limit } caracteres.
refusal-too-many-tags = Uma ficha tem no máximo { $limit } etiquetas.
refusal-out-of-range = { $field }: use um número inteiro de { $low } a { $high }.
refusal-out-of-steps = { $field }: use um número de { $low } a { $high }, em passos de { $step }.
refusal-not-one-of = { $field }: use uma destas opções: { $options }.
refusal-field-missing = Falta preencher “{ $field }”.
refusal-field-not-here = O sistema desta ficha não tem “{ $field }”. Deixe em branco.
refusal-field-unreadable = { $field }: esse valor não serve. `/help` e `/rules show` dizem o que serve.
refusal-number-unreadable = “{ $value }” não é um número.
refusal-number-ambiguous = “{ $value }” pode ser um decimal ou um milhar. Digite sem o separador, ou com menos casas decimais.
refusal-nothing-to-change = Nada a mudar: preencha pelo menos mais uma opção.
refusal-nothing-changed = O valor já é esse.
refusal-already-deleted = Isso já foi excluído.

## Sheets

refusal-unit-unknown = Não há ficha chamada **{ $name }** neste servidor. `/battalion list` e `/character list` mostram as que existem.
refusal-unit-unknown-near = Não há ficha chamada **{ $name }** neste servidor. Você quis dizer: { $near }?
refusal-unit-gone = Essa ficha não existe mais neste servidor.
refusal-other-family = A ficha **{ $name }** fica em `/{ $family }`. Use esse comando.
refusal-too-many-sheets = Um servidor tem no máximo { $limit } fichas. Exclua algumas antes.
refusal-too-many-sheets-each = Um jogador tem no máximo { $limit } fichas. Exclua algumas antes.
refusal-too-many-troops = O limite de unidades de um batalhão é { $limit }, contando as abatidas e as em repouso.
refusal-nobody-to-raise = Um batalhão novo precisa de pelo menos 1 unidade.
refusal-in-a-battle = A ficha **{ $name }** está na batalha #{ $number }. Termine a batalha antes, ou peça ao mestre que use `/battle end`.
refusal-split-size = Unidades de pé: { $standing }, e cada parte precisa de pelo menos uma.
refusal-merge-itself = Um batalhão não pode se unir a si mesmo. Indique dois.
refusal-merge-differs = Eles diferem em: { $fields }. Iguale-os antes com `/battalion edit`.

## Opening a battle

refusal-attacks-itself = Ninguém pode lutar contra si mesmo. Indique outra ficha.
refusal-different-systems = A ficha **{ $attacker }** é do sistema { SYSTEM($ours) }, e a ficha **{ $target }**, do sistema { SYSTEM($theirs) }, então elas não podem se enfrentar. Escolha duas do mesmo sistema.
refusal-unit-is-out =
    { $family ->
        [battalion] O batalhão **{ $name }** não tem ninguém de pé. Ele precisa de repouso ou de um `/battalion reinforce` do mestre.
       *[character] A ficha **{ $name }** está fora de combate. O mestre pode usar `/character heal`.
    }
refusal-no-unit-of-yours = Você não tem ficha em condições de lutar. Crie uma com `/battalion create` ou `/character create`.
refusal-which-unit = Há mais de uma opção, então preencha `{ $option }`. Por exemplo: { $names }.
refusal-already-open = Essa batalha já está em aberto: é a #{ $number }. `/battle show` publica o cartão dela de novo.
refusal-too-many-attacks = A ficha **{ $name }** tem { $limit } ataques ou desafios em aberto, que é o limite. Desista de um antes.
refusal-too-many-battles = Um servidor tem no máximo { $limit } batalhas em aberto. Termine algumas antes.
refusal-only-attacker-withdraws = Só quem joga com **{ $name }**, ou o mestre, pode desistir deste ataque.
refusal-withdraw-too-late = A luta já começou, então é tarde para desistir do ataque. Use `/battle retreat`.
refusal-already-rolling = Os jogadores já estão rolando os dados.
refusal-pvp-closed = O PvP está fechado nesta campanha. O mestre pode liberá-lo em `/campaign settings`.
refusal-challenge-yourself = Você não pode se desafiar. Indique outro jogador.
refusal-opponent-has-no-unit = Esse jogador ainda não tem ficha. Ele pode criar uma com `/battalion create` ou `/character create`.
refusal-not-their-unit = A ficha **{ $name }** não é desse jogador. Indique uma dele, ou deixe `target` em branco.
refusal-not-yours-to-duel = A ficha **{ $name }** não é sua. Uma ficha só duela se o próprio jogador concordar.
refusal-own-challenge = Você não pode aceitar o próprio desafio. **Recusar** o retira.
refusal-not-your-challenge = Este desafio não é para você. Lance o seu com `/pvp duel`.
refusal-busy-for-duel = A ficha **{ $name }** está na batalha #{ $number }. Espere a batalha acabar, ou faça um amistoso.

## Finding a battle

refusal-no-battle-here = Não há uma batalha assim aqui. `/battle list` mostra as que estão em aberto, e `/attack` começa uma.
refusal-battle-unknown = Não há batalha “{ $name }” neste servidor. Informe o número dela ou o nome de uma ficha; veja `/battle list`.
refusal-which-battle = Há mais de uma batalha, então preencha `battle`. Por exemplo: { $numbers }.
refusal-battle-gone = Essa batalha não existe neste servidor. Veja `/battle list`.
refusal-not-in-battle = A ficha **{ $name }** não está na batalha #{ $number }. Indique uma destas: { $names }.
refusal-stale =
    Esse cartão está desatualizado: { $since ->
        [ended] a batalha #{ $number } já acabou.
        [rejected] o mestre já cancelou a batalha #{ $number }.
        [withdrawn] já houve desistência da batalha #{ $number }.
        [declined] o desafio #{ $number } já foi recusado.
        [lapsed] o desafio #{ $number } já expirou.
        [cancelled] a batalha #{ $number } já foi cancelada.
        [voided] o desafio #{ $number } já foi cancelado.
        [revised] uma das fichas do desafio #{ $number } mudou.
        [answer] o desafio #{ $number } já foi respondido.
        [undo] o mestre desfez uma jogada, e a batalha #{ $number } está na rodada { $round }.
       *[play] o jogo andou, e a batalha #{ $number } está na rodada { $round }.
    } `/battle show` publica um novo.
refusal-log-empty = Não houve luta na batalha #{ $number }, então ela não tem registro.

## Playing

refusal-battle-over = Essa batalha acabou. `/battle log` conta como foi.
refusal-battle-paused = A batalha #{ $number } está em pausa. O mestre pode usar `/battle resume`.
refusal-still-queued = A batalha #{ $number } espera na fila até os dois lados ficarem livres.
refusal-not-accepted = O desafio #{ $number } ainda não foi aceito.
refusal-not-your-battle = Você não tem ficha nesta batalha, então os botões dela não são para você.
refusal-not-your-turn = Esse botão é para quem joga com **{ $name }**.
refusal-gm-rolls = Nesta batalha, quem rola é o mestre. Ele pode apertar **Eles rolam**.
refusal-already-moved = Não é a sua vez: a rodada espera o outro lado. O bot menciona você quando for.
refusal-nothing-to-repeat = Você não tem escolha anterior para repetir. Aperte **Escolher**.
refusal-not-awaited = A rodada não espera mais por isso. `/battle show` publica um novo cartão.
refusal-choice-not-offered = Essa escolha não está mais disponível. `/battle show` publica um novo cartão.
refusal-ruling-first = Um empate suspende a rodada. Decida-o antes, com os botões do cartão.
refusal-already-ruled = Esse empate já foi decidido.
refusal-retreat-too-late = Você já rolou nesta rodada. Poderá bater em retirada depois que ela for jogada.
refusal-autopilot-already =
    { $on ->
        [yes] Sua ficha já segue as ordens. **Assumir** encerra isso.
       *[no] Você já está no comando.
    }
refusal-pause-already =
    { $paused ->
        [yes] A batalha já está em pausa. `/battle resume` a retoma.
       *[no] A batalha não está em pausa.
    }
refusal-rounds-unreadable = `rounds` aceita um número de 1 a { $limit }, ou `all` (“até o fim”).
refusal-rolls-are-one-round = `rolls` traz os dados de uma só rodada. Deixe `rolls` ou `rounds` em branco.
refusal-rolls-unreadable = “{ $value }” não é uma lista de totais. Some cada rolagem e separe os totais com espaços, como em `13 14`. Um `-` pula uma.
refusal-roll-impossible = Os dados não podem dar { $total }: uma rolagem vai de { $low } a { $high }.
refusal-rolls-too-few =
    A rodada precisa de mais totais. A ordem é: { $system ->
        [battalion] atacante, alvo.
        [d10] ataque, defesa.
       *[stamina] golpe do atacante, defesa do alvo, golpe do alvo, defesa do atacante.
    }
refusal-rolls-too-many =
    São mais totais do que uma rodada tem. A ordem é: { $system ->
        [battalion] atacante, alvo.
        [d10] ataque, defesa.
       *[stamina] golpe do atacante, defesa do alvo, golpe do alvo, defesa do atacante.
    }

## Refereeing

refusal-no-frontage = A frente é coisa de batalhões; o sistema { SYSTEM($system) } não a tem. Para outros terrenos, use `/battle modifier`.
refusal-no-starter = No sistema { SYSTEM($system) }, os dois lados golpeiam juntos, então ninguém começa.
refusal-already-started = O primeiro ataque já foi rolado. `/battle undo` pode desfazê-lo.
refusal-too-many-modifiers = Uma batalha tem no máximo { $limit } modificadores por vez. Espere um deles acabar.
refusal-correct-by-edit = A luta ainda não começou, então altere a própria ficha, com `/battalion edit` ou `/character edit`.
refusal-nothing-to-undo = Nenhuma rodada foi jogada nessa batalha, então não há o que desfazer.
refusal-undo-called-off = A batalha #{ $number } foi cancelada, então não pode ser reaberta. Ataque ou desafie de novo.
refusal-undo-later-battle = A ficha **{ $name }** seguiu para a batalha #{ $number }, que depende deste resultado. Desfaça as rodadas daquela e encerre-a antes.
refusal-undo-unit-gone = A ficha **{ $name }** foi excluída ou unida a outra, então a batalha não pode ser reaberta. Em vez disso, edite a outra ficha.
refusal-undo-sheet-changed = A ficha **{ $name }** mudou desde a batalha. Deixe-a como a batalha a deixou, ou edite-a em vez de desfazer.
refusal-undo-time-passed = O calendário avançou, e a ficha **{ $name }** mudou desde a batalha. Edite a ficha em vez de desfazer.
refusal-nobody-to-finish-off = Não resta ninguém para o golpe de misericórdia.
refusal-only-victor-finishes = Só quem joga com **{ $name }**, ou o mestre, pode decidir isso.
refusal-finish-off-too-late = A semana já avançou, e os abatidos foram levados do campo.
refusal-fallen-out-of-reach = O batalhão **{ $name }** não existe mais ou voltou a lutar, então seus abatidos estão fora de alcance.

## Abilities and orders

refusal-ability-unknown = Não há habilidade chamada **{ $name }**. Veja `/ability list`.
refusal-ability-taken = Já existe uma habilidade chamada **{ $name }**. Altere-a com `/ability edit` ou `/ability effect`.
refusal-too-many-abilities = Uma campanha tem no máximo { $limit } habilidades. Exclua algumas antes.
refusal-too-many-grants = Uma ficha tem no máximo { $limit } habilidades. `/ability revoke` tira uma.
refusal-already-granted = A ficha **{ $name }** já tem **{ $ability }**.
refusal-not-granted = A ficha **{ $name }** não tem **{ $ability }**.
refusal-ability-other-system = A habilidade **{ $ability }** é do sistema { SYSTEM($system) }, e essa ficha é de outro.
refusal-effect-not-here = O sistema { SYSTEM($system) } não tem esse efeito. Ele tem: { $known }.
refusal-effect-needs-amount = O efeito “{ $effect }” precisa de um `amount` diferente de 0.
refusal-effect-takes-no-amount = O efeito “{ $effect }” não leva `amount`. Deixe em branco.
refusal-effect-not-there = Essa habilidade não tem esse efeito. Veja `/ability show`.
refusal-effects-count = Uma habilidade tem de 1 a { $limit } efeitos. Para se livrar dela, use `/ability delete`.
refusal-condition-not-here = Essa condição não faz sentido no sistema { SYSTEM($system) }. Escolha outra.
refusal-spell-has-no-condition = Uma magia age quando é lançada, então não tem condição. `/orders` diz quando lançá-la.
refusal-skill-has-no-uses = Uma perícia não tem usos, duração nem recarga. Crie uma magia com `/ability spell`.
refusal-tag-goes-with-against = A condição “contra uma etiqueta” precisa de `tag`, e nenhuma outra condição aceita essa opção.
refusal-weeks-go-with-calendar = `weeks` é para uma magia que o calendário restaura. Deixe em branco, ou mude `refresh`.
refusal-no-spells = Sua ficha não tem magias. O mestre as concede com `/ability grant`.
refusal-no-such-spell = A ficha **{ $name }** não tem magia chamada **{ $ability }**.
refusal-spell-unknown = Sua ficha não tem mais essa magia.
refusal-spell-used-up = A magia **{ $name }** não tem mais usos.
refusal-spell-already-cast = A magia **{ $name }** já foi lançada para esta rodada.
refusal-spell-still-lasts = A magia **{ $name }** ainda está ativa. Lance-a de novo quando acabar.
refusal-spell-too-late = A rodada já começou. Lance **{ $name }** antes da próxima, ou deixe por conta de `/orders`.
refusal-cast-when-needs-spell = `cast_when` precisa também de `spell`.
refusal-orders-not-here =
    { $system ->
        [battalion] Um batalhão só recebe ordens para suas magias: `spell` e `cast_when`.
        [d10] Um personagem de d10 recebe `stat` e ordens para suas magias.
       *[stamina] Um personagem do sistema Vigor recebe `offense`, `defense`, `breathe_after` e ordens para suas magias.
    }
refusal-orders-of-opponent = Você está duelando com **{ $name }**, então as ordens dessa ficha ficam fechadas para você até o fim do duelo.
refusal-not-a-caster = Só um conjurador pode usar a ação Magia. O mestre pode mudar isso com `/character edit`.

## Gear and house rules

refusal-gear-unknown =
    { $kind ->
        [armor] Não há armadura chamada “{ $name }”.
        [shield] Não há escudo chamado “{ $name }”.
       *[weapon] Não há arma chamada “{ $name }”.
    } Há, por exemplo: { $known }. Veja `/gear list`.
refusal-gear-is-stock = **{ $name }** é um equipamento padrão, que pode ser alterado, mas não excluído.
refusal-too-much-gear = Uma campanha tem no máximo { $limit } equipamentos próprios. Exclua alguns antes.
refusal-calendar-moved = O calendário já avançou, para a semana { $week }. Use `/campaign advance` de novo se quiser avançar mais.
refusal-rule-unknown = Não há regra da casa “{ $name }”. `/rules show` lista todas.
refusal-share-unreadable = A parcela deve ir de 0 a 1, como `1/3`, `0,5` ou `25%`.
refusal-grades-unreadable = Os graus são três rolagens crescentes de 3 a 12, como `5 8 11`.

## /roll

refusal-dice-unreadable = “{ $value }” não parece uma rolagem. Tente `2d10+4`, `d20`, ou `4d6kh3` para ficar com os três maiores (`kl` para os menores).
refusal-dice-too-long = Uma rolagem tem no máximo { $limit } caracteres.
refusal-dice-size = Uma rolagem tem de 1 a { $dice } dados de 1 a { $sides } lados, e números até { $number }.
refusal-dice-keep = Você pode ficar com 1 a { $count } desses dados.
