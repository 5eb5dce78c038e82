### Odds and charts.

cmd-odds = Mostra, só para você, as chances de uma luta
    .attacker = Quem ataca, ou um lado: uma facção ou nomes separados por vírgulas
    .target = Quem é atacado, ou o outro lado
    .frontage = Quantas unidades de cada lado podem atacar ao mesmo tempo; 0 para campo aberto
button-odds = Chances
refusal-odds-hidden = Os números de **{ $name }** estão ocultos, e as chances os entregariam. O mestre pode ver as chances.
percent = { NUMBER($value, minimumFractionDigits: 1) }%
percent-under = <{ $value }%
percent-over = >{ $value }%
odds-title = Chances: { $first } x { $second }
odds-wins = Vitória de **{ $name }**: { $chance }
odds-both-fall = Os dois caem: { $chance }
odds-all-fall = Todos caem: { $chance }
odds-never-ends = Ninguém consegue vencer: { $chance }
odds-outlasts = Ainda sem decisão quando a simulação parou (rodadas: { $rounds }): { $chance }
odds-from-battle = A partir da batalha #{ $number } como está na rodada { $round }, lutando até o fim.
odds-from-sheets = A partir das fichas como estão, lutando até o fim.
odds-attacks-next = O próximo ataque é de { $name }.
odds-start-open = Um dado decide quem começa, então os dois casos entram na conta.
odds-ties = Um empate que o mestre julgaria conta como sem dano.
odds-length = Rodadas esperadas: { $rounds }
odds-exact = Estas chances são exatas.
odds-simulated = Estas chances são simuladas, pois há casos demais para a conta exata. Margem de erro: ±{ $points } p.p., com 99% de confiança. Lutas jogadas: { $fights }.
odds-hit = Chance de acertar: { $chance }
odds-no-blow = Sem golpe por agora
odds-losses = Perda esperada: { $amount }
odds-gains = Recuperação esperada: { $amount }
odds-orders = Ordens consideradas:
odds-orders-none = Não há ordens, então vale o jogo padrão.
odds-some-orders-private = Combatentes com ordens privadas, que jogam do modo padrão: { $count }
odds-falls = Chance de estar fora no fim:
odds-falls-unit = - { $name }: { $chance }
odds-falls-rest = - Mais { $count }: no máximo { $chance }
odds-orders-private = As ordens são particulares, então vale o jogo padrão.

## Pictures. A label has about 12 characters, a title about 40.

spread-title = Quem vence, e com quanto de sobra
spread-band = { $low }–{ $high }%
spread-both-fall = Ambos caem
spread-all-fall = Todos caem
spread-unfinished = Sem decisão
strength-across = Rodada
strength-level = { $value }%
strength-note = { $start } → { $end }
strength-alt = Um gráfico das forças, do início até a rodada { $rounds }.
strength-alt-side = { $name }: de { $start } para { $end }.
