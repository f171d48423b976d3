the = { FORM($noun, "definite") }
a = { GENDER($noun) ->
        [common] en { $noun }
        [neuter] ett { $noun }
        [plural] { $noun }
       *[other] 1 { $noun }
    }
some = { $n ->
        [one] { A($noun) }
       *[other] { $n } { $noun }
    }
counted = { $n } { $noun }

date-day = EEE d MMM
date-year = EEE d MMM y
date-weekday = EEEE
