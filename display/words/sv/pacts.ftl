refused-not_here = Pakter finns bara i raska räder som startades med de nuvarande reglerna, och poäng kan aldrig erbjudas. Du kan lämna över byte, som i `ge P1 till` och ett namn.
refused-only_truce = Det går inte att erbjuda: poäng stannar hos den som tjänar in dem, och en gåva binder ingen. Du kan skriva `erbjud { $name } vapenvila`, eller ge { $name } något du bär.
refused-only_truce_or_share = Det går inte att erbjuda: poäng stannar hos den som tjänar in dem, och en gåva binder ingen. Du kan skriva `erbjud { $name } vapenvila` eller `erbjud { $name } att dela { THE($kind) }`, eller ge { $name } något du bär.
refused-whom = En pakt sluts med en enda motspelare. Säg vem, som i `erbjud vapenvila till` och ett namn från kartan.
refused-which = Du har mer än ett erbjudande. Säg vems du menar, eller tryck på det i dragets inlägg.
refused-no_offer = { $name } har inte gett dig något sådant erbjudande som fortfarande gäller. Ett erbjudande förfaller när draget spelas.
refused-no_offers = Du har inget sådant erbjudande. Ett erbjudande förfaller när draget spelas.
refused-not_yours = Erbjudandet gick till { $name }, och bara { $name } kan svara på det.
refused-friend = { $name } är redan på din sida och behöver ingen pakt.
refused-nothing_to_share = Det ligger inget tungt byte på bordet att dela på. Du kan skriva `erbjud { $name } vapenvila`.
refused-sworn = Du har redan en pakt med { $name }.
refused-again = Du har redan erbjudit { $name } det den här rundan. Du kan fråga igen i nästa.
refused-at_blows = Du och { $name } har slagits den här rundan. Försök igen i nästa.
refused-how_to_break = En pakt bryts i handling. Ge ordern, till exempel `stjäl från` och ett namn.
refused-no_order = Det handlar om en pakt och är ingen order.

offered-truce = 🕊️ **{ $by }** erbjuder **{ $to }** vapenvila till slutet av runda { $last }.
offered-share = 🕊️ **{ $by }** erbjuder **{ $to }** att dela på { THE($loot) }.

declined-truce = 🙅 **{ $to }** tackar nej till vapenvila med **{ $by }**.
declined-share = 🙅 **{ $to }** vill inte dela på { THE($loot) } med **{ $by }**.

sworn-truce = 🤝 **{ $by }** och **{ $to }** har vapenvila till slutet av runda { $last }.
sworn-share = 🤝 **{ $by }** och **{ $to }** har enats om att dela på { THE($loot) }.

broken-truce = 🗡️ **{ $wronged }** blev sviken och har en tärning extra mot **{ $traitor }**.
broken-share = 🗡️ **{ $wronged }** blev sviken och har en tärning extra mot **{ $traitor }**.

accept-truce = Godta vapenvila med { $by }
accept-share = Dela { THE($loot) } med { $by }

accept_as-truce = { $to }: godta vapenvila med { $by }
accept_as-share = { $to }: dela { THE($loot) } med { $by }

propose-truce = Erbjud { $to } vapenvila
propose-share = Erbjud { $to } att dela { THE($loot) }

panel-open = Erbjud en pakt
panel-ask =
    {""}**Vad erbjuder du, och till vem?** Alla ser det. Det är inte din order, och det förfaller när draget spelas.
    -# Under en pakt anfaller eller rånar ni inte varandra. Den som ändå gör det hängs ut i inlägget, och den svikna har sedan en tärning extra mot svikaren.
panel-hint = Välj en pakt…
panel-nobody = Det finns ingen att erbjuda en pakt just nu.
panel-decline = Säg nej till { $by }
panel-lapses = -# Ett erbjudande förfaller när draget spelas.
panel-to_lift = -# För att lyfta skriver ni båda `ta { $label }`, med tomma händer.
panel-would = 👀 Det skulle bli: **{ $what }**. Det här är bara en förhandstitt.
panel-unread = Jag gav ingen order för `{ $typed }`. Skriv det som en egen order.
panel-breaks = 🗡️ Det här bryter ditt löfte till { $name }. Alla får veta det, och { $name } har en tärning extra mot dig resten av räden.
panel-would_break = 🗡️ Om { $name } godtar ditt erbjudande blir det här ett löftesbrott.
panel-order_breaks = 🗡️ Ordern du har gett bryter ditt löfte till { $name }. Du kan fortfarande ändra den.
panel-break_anyway = Bryt mitt löfte

record-kept = 🤝 Höll sitt ord i { $kept } av { $sworn } pakter.
record-one_kept = 🤝 Slöt en pakt och höll den.
record-one_broken = 🤝 Slöt en pakt och bröt den.
