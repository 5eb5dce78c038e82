### The `warpost` program, as whoever hosts it sees it in a terminal.

cli = A Discord bot that runs combat for play-by-post campaigns.
cli-run = run the bot; needs DISCORD_TOKEN
cli-demo = play in a browser, with no token and no Discord
    .no-serve = print the demo's battles and exit
    .port = the local port; a free one if left out

refusal-host-no-token = DISCORD_TOKEN is not set. Put the bot's token in the environment, or in a .env file here.
refusal-host-token-refused = Discord refused DISCORD_TOKEN. Copy a fresh one from the Bot page of the Developer Portal.
refusal-host-no-discord = Cannot reach Discord ({ $reason }). Check the network and try again.
refusal-host-database = Cannot open the database ({ $reason }). Check DATABASE_URL, and that its folder is writable.
refusal-host-no-demo = The demo needs its extra. In the checkout, run: pip install ".[demo]"

demo-ready =
    Go on playing at { $address }
    Switch between the GM and the two players there, and start with /help or /todo.
    Ready pairs: Knight and Scholar (d10), Berserker and Mage (stamina). Ctrl+C stops the demo.
