the = { $case ->
        [dative] { GENDER($noun) ->
                [feminine] der
                [plural] den
               *[other] dem
            }
        [accusative] { GENDER($noun) ->
                [masculine] den
                [neuter] das
               *[other] die
            }
       *[nominative] { GENDER($noun) ->
                [masculine] der
                [neuter] das
               *[other] die
            }
    } { FORM($noun, $case) }
a = { GENDER($noun) ->
        [plural] { "" }
        [feminine] { $case ->
                [dative] einer
               *[other] eine
            }{ " " }
        [neuter] { $case ->
                [dative] einem
               *[other] ein
            }{ " " }
       *[masculine] { $case ->
                [dative] einem
                [accusative] einen
               *[nominative] ein
            }{ " " }
    }{ FORM($noun, $case) }
some = { $n ->
        [one] { A($noun, $case) }
       *[other] { $n } { FORM($noun, $case) }
    }
counted = { $n } { $noun }

date-day = EEE d. MMM
date-year = EEE d. MMM y
date-weekday = EEEE

an-dem = am
bei-dem = beim
in-dem = im
von-dem = vom
zu-dem = zum
zu-der = zur
