### /start and practice fights.

## A newcomer

start-welcome =
    ⚔️ O **Warpost** conduz as lutas de uma campanha por texto: duelos, lutas em grupo e guerras, com os dados e as contas à vista.
    Aperte **Começar** para uma primeira luta, em particular, contra o bot. Para o mestre, o botão abre a configuração.
start-kinds =
    ### Experimente uma luta
    Só você a vê, e nada está em jogo. Escolha um tipo:
start-kind = - **{ $name }**: { $about }
start-about-battalion = Exércitos de centenas. Os dois lados rolam e golpeiam juntos.
start-about-d10 = Dois heróis atacam e defendem por turnos, cada um com o atributo que escolher.
start-about-stamina = Um duelo de escolhas secretas, em que cada ação cansa.
start-own-rulebook = As regras próprias desta campanha.
start-units = Escolha a sua ficha. O bot fica com outra delas.
start-next = Com uma ficha sua, `/pvp duel` desafia outro jogador, `/attack` pede uma batalha ao mestre, e `/pvp practice` está sempre à mão.
ready-made-pikemen = Piqueiros
ready-made-lancers = Lanceiros
ready-made-archers = Arqueiros
ready-made-champion = Campeão
ready-made-rogue = Ladina
ready-made-sage = Sábio
ready-made-guard = Guarda
ready-made-barbarian = Bárbaro
ready-made-sorcerer = Feiticeira
ready-made-hero = Herói
ready-made-rival = Rival
button-start = Começar
button-help = Ajuda
button-own-unit = Usar minha ficha
button-other-kind = Outras lutas
menu-more-kinds = Mais tipos de luta…
refusal-kind-gone = Esse tipo de luta não está mais disponível. `/start` mostra os que estão.

## A practice fight

practice-title = Treino: { $first } x { $second }
practice-footer = Só você vê esta luta, e ela não altera nenhuma ficha.
practice-double = Sombra de { $name }
practice-which =
    { $more ->
        [yes] Qual das suas fichas? Se ela não estiver no menu, indique-a em `/pvp practice`.
       *[no] Qual das suas fichas?
    }
practice-asks = ▶️ **Rodada { $round }: é a sua vez.**
practice-asks-attack = ▶️ **Rodada { $round }: você ataca.** Escolha o atributo da rolagem.
practice-asks-defense = ▶️ **Rodada { $round }: você defende.** Escolha o atributo da rolagem.
practice-asks-plan = ▶️ **Rodada { $round }: escolha um plano.** O bot não o vê. O número é o custo dele agora.
practice-advice = -# Na dúvida, fique com a opção destacada.
practice-fatal = -# ⚠️ marca uma escolha que custa tudo o que lhe resta.
practice-casting = ✨ Nesta rodada você lança { $spells }.
practice-paused = Isso é o máximo que se joga de uma vez.
practice-stuck = Nenhum dos lados consegue vencer, então a luta acaba aqui.
practice-keep-allowed = Você pode ficar com **{ $name }** como ficha sua nesta campanha, com força total.
practice-keep-gm-creates = -# Nesta campanha, quem cria as fichas é o mestre. Peça a sua a ele.
practice-keep-sample = -# Este é um livro de exemplo. Depois que o mestre o marcar em `/start`, você pode ficar com a ficha.
button-keep-unit = Ficar com a ficha
button-again = De novo
menu-practice-unit = Sua ficha…
refusal-practice-gone = Esse treino não está mais guardado: só o seu mais recente fica. `/pvp practice` começa outro.
refusal-practice-kept = Você já ficou com essa ficha. `/unit list` a mostra.
refusal-practice-hidden = Os números de **{ $name }** estão ocultos, e um treino os entregaria. Indique outro `target`, ou deixe-o em branco.

## The GM's set-up

setup-title =
    ### Configure a campanha
    Tudo já funciona como está, e cada menu salva na hora.
setup-permitted = ✅ O bot tem as permissões de que precisa em { $channel }.
setup-not-permitted = ⚠️ Em { $channel }, dê ao bot: **{ $missing }**.
setup-kinds = **Oferecido aos novatos:** { $names }
setup-all-kinds = **Oferecido aos novatos:** todos os tipos de luta
setup-more = -# Um livro de exemplo que você marcar entra na campanha, e `/rulebook edit` o adapta. As outras opções estão em `/campaign settings`.
setup-deadline =
    { $hours ->
        [0] Sem prazo
        [one] { $hours } hora por jogada
       *[other] { $hours } horas por jogada
    }
menu-gm-role = O cargo do mestre…
menu-kinds = Sistemas e livros que vocês jogam…
button-check-again = Verificar de novo
button-try-fight = Testar uma luta
button-invite-players = Convidar os jogadores
permission-read-messages = Ver canal
permission-send-messages = Enviar mensagens
permission-send-messages-in-threads = Enviar mensagens em tópicos
permission-embed-links = Inserir links
permission-attach-files = Anexar arquivos
permission-read-message-history = Ver histórico de mensagens
permission-create-public-threads = Criar tópicos públicos
refusal-setup-too-many-rulebooks = Uma campanha tem no máximo { $limit } livros de regras. Marque menos exemplos, ou abra espaço com `/rulebook delete`.

## Commands

cmd-start = Sua primeira luta, em poucos toques. Para o mestre, a configuração
cmd-pvp-practice = Uma luta particular contra o bot, com vida cheia. Não altera nenhuma ficha
    .unit = Sua ficha. Só é preciso se houver mais de uma
    .target = A ficha com que o bot joga; uma cópia da sua se omitida
