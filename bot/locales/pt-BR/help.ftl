### /help. Each page has 1,900 characters at most.

topic-start = Como começar
topic-duels = Duelos
topic-gm = Mestre
topic-battalion = Batalhões
topic-d10 = Sistema d10
topic-stamina = Sistema Vigor
topic-abilities = Habilidades
topic-waiting = Prazos
topic-more = Mais
help-start =
    O Warpost faz as contas dos combates de RPG por texto e mostra como chegou a elas.
    1. Recrute um batalhão: `/battalion create name:Orcs units:500 atk:4 def:2 dam:6 res:4`
    2. Outra pessoa recruta outro. O mestre pode criar quantos quiser.
    3. Ataque-o: `/attack target:Elfos`
    4. O mestre aperta **Resolver** no cartão, rodada a rodada.

    É mestre quem pode Gerenciar servidor ou tem o cargo definido em `/campaign settings`. Não é preciso configurar nada antes.
    Para lutadores individuais, use `/character create`. Perdeu o fio? `/todo` lista o que espera por você.
help-duels =
    Em um duelo, os jogadores rolam os próprios dados, sem precisar do mestre.
    1. `/pvp duel opponent:@alguém`. Com `friendly`, não ficam perdas.
    2. O oponente aperta **Aceitar**. Se ele escolher entre várias fichas, você confirma o confronto.
    3. A cada rodada, aperte **Rolar** ou **Escolher**. O bot menciona você na sua vez.

    Os botões nunca expiram. **Lute por mim** deixa suas `/orders` jogarem até você apertar **Assumir**. `/battle retreat` abandona a luta.
help-gm =
    - `/resolve` joga uma rodada. `rounds:5` ou `rounds:all` joga mais; `rolls:13 14` usa os seus próprios dados. `/campaign resolve` joga uma rodada de cada batalha que espera por você.
    - `/battle terrain`, `modifier`, `first` e `correct` alteram uma batalha; `pause`, `end` e `undo` a conduzem. Tudo isso é anunciado.
    - `/battle deadline` define o prazo de uma batalha; `/battle move` a traz para este canal.
    - `/unit hide` oculta os números de uma ficha; `/unit give` a passa para outro jogador.
    - `/battalion reinforce`, `copy`, `split` e `merge` cuidam dos exércitos; `/character heal` cura ferimentos.
    - `/campaign advance` avança o tempo, e quem cumpriu o repouso volta.
    - `/rules` define as regras da casa; `/ability`, as perícias e magias; `/gear`, as armas.
help-battalion =
    A cada rodada, os dois lados rolam 2d10 e golpeiam juntos, de modo que quem cai ainda golpeia.
    - **Acerto:** 2d10 + ATK precisa superar a DEF do inimigo + 11.
    - **Atacantes ativos** são todas as unidades, ou quantas couberem na frente.
    - **Perdas:** (DAM + 1) × ativos × tamanho, dividido por (RES + 1) × tamanho do inimigo. A fração sobra para o próximo acerto.
    - Um DAM ou RES **negativo** conta como 1, e seu módulo vai para a RES ou o DAM do outro lado.
    - Perde o lado que ficar sem unidades. Dá para **bater em retirada** antes de rolar, levando um golpe sem revide.
    - Após a batalha, **um terço dos abatidos**, arredondado para cima, repousa 4 semanas e volta. Não volta quem caiu por dano agravado ou levou o golpe de misericórdia.

    Esse é o padrão. `/rules show` traz as regras desta campanha.
help-d10 =
    Os lados atacam um de cada vez. Começa o atacante; em um duelo, o mais rápido, ou então o dado mais alto.
    - O dado vai de 0 a 9. Some sua perícia: 1–2 dá **teste** 1, 3–4 dá 2, 5–6 dá 3, 7–8 dá 4, e acima disso dá 5.
    - **Ataque ou defesa** = teste + o atributo escolhido + 1 a cada 2 níveis acima do inimigo, até 5.
    - Um **0** no dado sempre falha. O **9** do atacante não permite defesa; o **9** do defensor barra todo o dano.
    - Se o ataque for maior: **dano** = ataque − defesa + arma − armadura.
    - Cada 2 de dano, arredondando para cima, tiram ½ de vida. A vida é 5 no nível 1, e mais 1 por nível.

    Os ferimentos duram até o mestre curá-los. `/rules show` traz as regras desta campanha.
help-stamina =
    Uma só reserva de vigor paga os ferimentos e as ações. Com 0, você cai.
    - A cada rodada, escolha **em segredo** uma ação (ataque, magia, espera) e uma defesa (bloqueio, esquiva, nenhuma).
    - 2d6 dão um **grau**: falha 0, ruim 1 (a partir de 5), bom 2 (de 8), sorte 3 (de 11).
    - **Margem** = grau do golpe − grau da defesa. No bloqueio contam penetração, armadura e escudo; na esquiva, precisão e a esquiva da armadura. A magia ignora a armadura, a menos que o alvo se esquive.
    - **Dano** = dano da arma × margem. Margem 0 é empate.
    - **Fadiga:** seus custos são multiplicados pelas rodadas ativas seguidas. Quem não faz nada toma fôlego e zera a contagem.

    `/orders` escolhe por você na sua ausência. Veja também `/gear list` e `/rules show`.
help-abilities =
    O mestre as cria com `/ability skill` e `/ability spell`, ou carrega exemplos com `/ability starter`, e as distribui com `/ability grant`.
    - Uma **perícia** vale sempre, ou sob uma condição.
    - Uma **magia** tem usos limitados. Aperte **Lançar magia** antes de rolar, ou deixe por conta de `/orders`.

    Na rodada, primeiro são verificadas as condições, e os bônus do mesmo tipo se somam. Depois vêm os golpes, o dano direto e, por fim, a cura de quem ainda está de pé. O cartão cita cada efeito.
help-waiting =
    Cada escolha tem um prazo: 48 horas, a menos que o mestre defina outro. Você recebe um lembrete.
    - Quando ele acaba, valem as suas `/orders`, ou a rodada passa ao mestre.
    - Se os dois jogadores somem, o duelo entra em pausa. Um desafio sem resposta expira.
    - O tempo em que o bot ficou fora do ar não conta.

    `/todo` lista o que espera por você, `/battle list` lista as batalhas em aberto, e `/battle show` publica um novo cartão.
help-more =
    - `/odds` dá as chances exatas de uma luta.
    - `/battle log` conta qualquer batalha rodada a rodada, com um arquivo Markdown para o seu post no fórum.
    - `/battle verify` confere, após a batalha, cada dado com o selo do primeiro cartão.
    - `/roll 2d10+4` rola quaisquer dados; `4d6kh3` fica com os três maiores.
    - `/battalion import` e `export` trazem fichas de uma planilha e as levam para ela; `/character` também.
    - `/campaign export` entrega ao mestre a campanha inteira em um arquivo. `/campaign import` a restaura; `/campaign erase` apaga tudo.

## Commands

cmd-help = Como jogar, e as regras
    .topic = Sobre o que ler
