### When Discord, the database or the bot itself is in trouble.

refusal-slow-down = Easy there: the bot is still working on what you sent before, so this one was left out. Wait a few seconds and try again.
refusal-server-busy = This server is sending more than the bot can answer at once, so this one was left out. Wait a few seconds and try again.
refusal-restarting = The bot is restarting, so nothing was done. Try again in a minute.

error-storage-midway = The bot's database became full or busy partway through. What was saved before that stands, so look at `/todo` or the sheet before you try again.

problem-in-line = An earlier card must go first. Both should be up within a minute.
problem-storage = The bot's database is busy. The card follows as soon as it is free.

card-not-drawn = A result is saved, but the bot could not make its card. `/battle show` tells you where things stand. Whoever hosts the bot finds it in the log under announcement { $reference }.
news-follows = For a campaign report, the next `/campaign advance` brings it along to the channel where that is used.
