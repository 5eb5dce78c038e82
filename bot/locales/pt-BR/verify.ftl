### Luck and verification.

## Luck

luck-title = Sorte
luck-side = **{ $name }**: { $fortune } (média { $average }, esperada { $expected })
luck-very-bad = muito azar
luck-bad = azar
luck-ordinary = dados normais
luck-good = sorte
luck-very-good = muita sorte

## Verification. A terminal shows these too, except the last three, so they have no formatting.

cmd-battle-verify = Confere cada dado e rodada de uma batalha encerrada e entrega sua súmula
cli-verify = confere a súmula de uma batalha, vinda de /battle verify; dispensa token e banco de dados
    .file = a súmula, como battle-1.json
refusal-verify-too-early = A batalha #{ $number } não acabou, então seu segredo continua lacrado. Guarde o lacre para comparar no fim: { $seal }. Para uma batalha anterior, informe o número em `battle`.
refusal-not-a-record = Este arquivo não é a súmula de uma batalha, ou está cortado. A súmula é o arquivo JSON em UTF-8 que /battle verify anexa.
refusal-record-too-new = Esta súmula tem uma versão de formato que este Warpost não conhece. Atualize o Warpost.
refusal-record-damaged = Esta súmula está danificada em { $place }. Peça-a de novo com /battle verify.
refusal-record-unreadable = Esta súmula tem um nome, um número ou uma regra da casa que não dá para ler. Peça-a de novo com /battle verify.
refusal-record-too-large = Este arquivo passa de { $limit } MB, e nenhuma súmula chega a tanto.
refusal-record-unopened = Não foi possível ler { $file }: { $reason }.
verify-names = { $first } x { $second }
verify-passed = Verificada: nenhum problema encontrado.
verify-partly = Verificada em parte: nenhum problema encontrado, mas nem tudo pôde ser conferido.
verify-failed = A verificação falhou. { $fault }
verify-seal = Selo { $number }: { $fingerprint }
verify-compare = Cada lacre deve ser o que /battle verify informou enquanto a batalha corria.
verify-dice = Dados recalculados a partir do segredo: { $dice }
verify-replayed = Rodadas refeitas: { $count }
verify-unsealed = Dados não conferidos, pois a batalha foi importada sem o segredo deles: { $count }
verify-other-engine = Entradas não refeitas, pois vêm de outra versão das regras: { $count }
verify-hidden = Há uma ficha oculta, então a súmula só traz os dados, e nenhuma rodada pode ser refeita com ela.
verify-entered = Rodadas com dados digitados pelo mestre, que nenhum segredo garante: { $rounds }
verify-corrected = Rodadas com correções do mestre: { $rounds }
verify-steered = Rodadas em que o mestre definiu terreno, modificadores, quem começa ou o fim: { $rounds }
verify-undone = Rodadas às quais se voltou ao desfazer: { $rounds }
verify-hands-off = Nenhum dado digitado, nada corrigido nem desfeito.
fault-secret = O segredo do selo { $seal } não corresponde a esse selo.
fault-die = Rodada { $round }, entrada { $entry }: a súmula traz a rolagem { $found }, mas deveria ser { $expected }.
fault-order = Rodada { $round }, entrada { $entry }: um dado está fora de sequência, então algo antes dele foi removido ou movido.
fault-dice-missing = Dados rolados sob o selo { $seal }: { $expected }, mas a súmula traz { $found }.
fault-round-missing = Falta a rodada { $round }, antes da entrada { $entry }.
fault-result = Rodada { $round }, entrada { $entry }: { $field } é { $found }, mas as regras dão { $expected }.
fault-illegal = Rodada { $round }, entrada { $entry }: as regras não permitem este passo aqui.
fault-unfinished = A súmula para na rodada { $round }, antes do fim da batalha.
verify-offline = Qualquer pessoa pode conferir a súmula anexa sem o bot: `warpost verify { $file }`
verify-too-large = A súmula é grande demais para ser anexada no Discord.
verify-has-secrets = **Esta cópia mostra os números de uma ficha oculta.** A cópia de um jogador não mostra.
