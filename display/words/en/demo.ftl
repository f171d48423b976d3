server = A simulation
channel = simulation-not-discord
members = Player One, Player Two, Admin
serving =
    This is a simulation: the real bot, in a pretend Discord on this machine. Nothing is kept.
    Open this in a browser, and press Ctrl-C here to stop:
    { $url }
welcome =
    {""}**This is a simulation**, with the real bot in a pretend Discord. Nothing here is kept.
    You are in the raid below: tap **Give order**. Type `/play` for all the rest, or `/splitter solo`. **Viewing as** changes who you are.
    The clock moves only by these buttons, which `/demo` brings back, with a way into any thread.
go = Go to a thread or channel
going = Open the demo's address again in a moment, and you are there. `/demo` brings you back.
not_installed = The demo needs the `demo` extra. In a checkout, run `./run demo`, or install it with `pipx install --force ".[demo]"`.
port_taken = Port { $port } cannot be used. Choose another with `--port`, or leave that out.

skip-1 = ⏩ An hour
skip-24 = ⏩ A day

skipped-1 = An hour goes by.
skipped-24 = A day goes by.
