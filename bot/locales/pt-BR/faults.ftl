### When Discord, the database or the bot itself is in trouble.

refusal-slow-down = Calma: o bot ainda está cuidando do que você enviou antes, então este pedido ficou de fora. Espere alguns segundos e tente de novo.
refusal-server-busy = Este servidor está enviando mais do que o bot consegue responder de uma vez, então este pedido ficou de fora. Espere alguns segundos e tente de novo.
refusal-restarting = O bot está reiniciando, então nada foi feito. Tente de novo em um minuto.

error-storage-midway = O banco de dados do bot ficou cheio ou ocupado no meio do caminho. O que já tinha sido salvo continua valendo, então confira `/todo` ou a ficha antes de tentar de novo.

problem-in-line = Um cartão anterior precisa sair primeiro. Os dois devem aparecer em até um minuto.
problem-storage = O banco de dados do bot está ocupado. O cartão sai assim que ele ficar livre.

card-not-drawn = Um resultado está salvo, mas o bot não conseguiu montar o cartão. `/battle show` mostra como as coisas estão. Quem hospeda o bot encontra a causa no log, em announcement { $reference }.
news-follows = Um relatório da campanha sai junto com o próximo `/campaign advance`, no canal em que ele for usado.
