### How this language builds a noun phrase. `$noun` is one of nouns.ftl, and `$case` is the form
### that the sentence has asked for.

the = the { $noun }
# By its sound: "an ox" and "an hour", but "a unicorn".
a =
    { MATCHES($noun, "hour|heir|hono|honest|(?!uni(?![nmd])|u[kb]|u[srt][aeiou]|eu|ew|onc?e\\b)[aeiou]") ->
        [yes] an { $noun }
       *[no] a { $noun }
    }
# "a pig" or "3 pigs". The noun is singular or plural already.
some =
    { $n ->
        [one] { A($noun) }
       *[other] { $n } { $noun }
    }
# In a list of what there is: "1 pig".
counted = { $n } { $noun }

## Patterns for dates, in the letters of Unicode's CLDR.

date-day = EEE d MMM
date-year = EEE d MMM y
date-weekday = EEEE
