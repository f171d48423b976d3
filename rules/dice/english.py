"""How players say, in a comment with no mark before it, what a roll should do.

These patterns only find the words. `phrases` decides whether they are meant.
"""

import re

from rules.dice.scanner import DIE, ORDINAL

__all__ = [
    "AFTER_INLINE",
    "ENDS",
    "OPENS",
    "OWNED",
    "PHRASES",
    "PLURAL",
    "TELLING",
    "number",
    "numbers",
]

_NAMES = re.findall(
    r"\w+",
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty",
)
_NAME = "|".join(sorted(_NAMES, key=len, reverse=True))
_N = rf"(?:[0-9]{{1,9}}+(?![.,][0-9])|{_NAME})"
_COUNT = rf"{_N}\b(?! *times)"
_FACE = rf"{_N}(?:['’]?s|es)?\b(?! *times)"
_FACES = (
    rf"(?:(?P<side>below|under|less than|above|over|[<>]=?) *(?P<edge>{_COUNT})"
    rf"|(?P<faces>{_FACE}(?:(?: *(?:,|&|/|and|or) *| +|-){_FACE})*)"
    rf"(?P<beyond>\+(?! *[0-9d])| (?:or|and) (?:less|lower|below|under|more|higher|above|up)\b)?)"
)
_TERM = (
    rf"(?:{DIE}[^\s,;+()\[.-]*|\((?:{DIE}|[0-9])[^()]*\)|(?!{ORDINAL})[0-9]++(?: d[0-9]+)?)"
    rf"(?:[*/][0-9]+)*"
)
_HIGH = "highest|best|largest|biggest|greatest|higher|better|larger|high|top"
_LOW = "lowest|worst|smallest|lower|worse|smaller|low|bottom"
_DROP = "drop|dropping|discard|discarding|remove|removing|ignore|ignoring|minus|without|lose"
_KEEP = "keep|keeping|take|taking|pick|use|using|choose"
_LEVEL = "dc|ac|tn|cd|dv|difficulty|diff|target number|target"

# In the order that settles which of two is meant where both start at one place.
_PHRASES = {
    "idiom": (
        r"\b(?:no|not|don['’]?t|without) (?:re-?roll|explo|crit)[a-z]*|"
        r"\b(?:(?:tak(?:e|es|ing)|took) advantage of|(?:no|not|without|w/o) (?:at |with "
        r"|any )?(?:dis)?adv(?:antage)?|(?:saves? for|for) half|half on)\b"
    ),
    "advantage": (
        r"(?P<more>\b(?:double|triple|super) )?(?P<with>\b(?:with|at|mit|med)(?: an?)? +|\bw/ ?)?\b"
        r"(?:(?P<worst>dis[ -]?adv(?:antaged?)?|disad|dis|nachteil|nackdel)"
        r"|(?P<elven>e)?adv(?:antaged?)?"
        r"|vorteil|fördel)(?![\w'’]|-[a-z])\.?"
    ),
    "pair": (
        rf"\b(?:(?:roll(?:ed)? )?twice,? (?:and )?(?:{_KEEP}) (?:the )?|(?=\w+ of (?:2|two)\b))"
        rf"(?:(?P<high>{_HIGH})|{_LOW})\b(?: of (?:2|two)\b)?"
    ),
    "misspelt": (
        r"\b(?P<worst>dis+)?(?:ad[vn](?!anc|ent[us]|ent\b|i[cs]|er|oc)[a-z]*g[a-z]*"
        r"|ad?vant[a-z]*e)\b"
    ),
    "keep": (
        r"(?P<both>\bdrop (?:the )?(?:highest and (?:the )?lowest|lowest and (?:the )?highest))|"
        rf"\b(?:(?:(?P<drop>{_DROP})|(?P<keep>{_KEEP}))[ -]*(?:only )?)?(?P<the>the )?"
        rf"(?:(?P<before>{_COUNT}) )?"
        rf"(?P<end>(?P<high>{_HIGH})|{_LOW})(?: ?(?P<after>{_COUNT})(?: of {_N})?|\b)(?: (?:dice"
        rf"|die|rolls?|results?)\b)?"
    ),
    "keep_some": (
        rf"\b(?:(?P<drop>drop|dropping|discard)|keep|keeping|take) *(?P<number>{_COUNT})(?: (?:dice"
        rf"|die)\b)?"
    ),
    "reroll": (
        rf"\bre-?roll(?:ing|s|ed)?(?![a-z])(?: *(?:(?:any|all|the|on|an?|anything) )*{_FACES})?"
        r"(?: once\b|(?P<until> (?:repeatedly|forever|always|indefinitely|until [a-z ]+)))?"
    ),
    "explode": (
        r"\b(?:with )?(?P<how>explod(?:ing|es?)|explosions|open[ -]ended|acing|compounding"
        r"|penetrating)(?![a-z])(?: dice\b)?"
        rf"(?P<once> once\b)?(?: *(?:(?:on|an?|all) )*{_FACES})?(?P<once_more> once\b)?"
    ),
    "face_explodes": rf"\b(?P<face>{_N})(?:(?:['’]?s|es) explode|(?P<again>[ -]again))\b",
    "sort": (
        r"\bsort(?:ed)?\b(?: (?P<down>desc(?:ending)?|down|high to low)\b| (?:asc(?:ending)?|up"
        r"|low to high)\b)?"
    ),
    "difficulty": (
        rf"\b(?:(?:vs?\.?|versus|against|to beat) *(?:an? )?"
        rf"(?P<level>{_LEVEL})?|(?P<named>{_LEVEL}))"
        rf"(?: of)?[ :=]*"
        rf"(?P<number>[-+]?[0-9]{{1,9}})\b(?![.,][0-9])(?:\+(?! *[0-9d]))?"
        rf"(?P<unit> (?:{_LEVEL})\b)?"
    ),
    "under": (
        r"\b(?:roll(?:ing)?[ -]?(?:under|below|low)|under|below|low is good"
        r"|or (?:less|lower|below|under))\b(?! *[0-9])"
    ),
    "count": (
        r"(?:\b(?P<verb>(?:hit(?:s|ting)?|succe(?:ss|sses|eds?|eding)|wound(?:s|ing)?) on"
        r"|count(?:ing)?|need(?:s|ing)?) +(?:an? )?"
        rf"|(?<![\w<>=-]))(?:(?P<sign>[<>]=?|[≥≤]|(?:roll )?(?:under|over|above|below)|at least"
        rf"|at most) *(?P<edge>{_COUNT})"
        rf"|(?P<face>{_N})(?:['’]?s|es)?(?P<beyond>\+(?! *[0-9d(])| (?:or|and) (?:less|lower"
        rf"|below|under|more|higher|above|better|up)\b)"
        rf"|(?(verb)(?P<only>{_FACE})|(?!)))"
    ),
    "repeat": (
        rf"\b(?:(?P<number>{_N}) times|(?P<twice>twice)|thrice"
        rf"|x ?(?P<after>[0-9]{{1,9}}+)(?![.,][0-9])"
        rf"|(?P<before>[0-9]{{1,9}})x)\b"
    ),
    "term": (
        rf"(?:(?P<sign>[-+])|\b(?P<word>plus|minus|add|subtract)(?: an?)? )(?P<gap> *)"
        rf"(?P<term>{_TERM}|(?(word){_N}\b|(?!)))"
    ),
    "bonus": r"\b(?:bonus|mod|modifier|(?P<less>less|penalty))(?: of)? (?P<number>[0-9]{1,9})\b",
    "scale": (
        rf"(?:(?P<times>\*|\bx(?= ?[0-9]+[.,][0-9])|\btimes|\bmultiplied by)|(?<![0-9])/"
        rf"|\bdivided? by) *(?P<number>[0-9]+[.,][0-9]+|{_N})\b"
    ),
    "round": r"\bround(?:ed|ing)? (?:(?P<up>up)|down)\b",
    "portion": (
        r"\b(?:(?P<half>halved?|half)|doubled?)\b(?!-)(?P<damage> (?:the )?(?:damage|dmg"
        r"|dice)\b)?"
    ),
    "critical": r"\b(?:crit\b|critical(?: hit| damage|(?! +[a-z])))",
    "alone": r"\b(?:each|separately|even|odd|max|max damage|and [0-9]+)$",
    "unique": r"\b(?:unique|distinct|all different|no (?:duplicates|repeats))\b",
    "bound": r"\b(?P<end>min|max)(?:imum)?(?: of)? ?(?P<number>[0-9]{1,9})\b(?![.,][0-9])",
    "modifier": (
        r"\b(?:k[hl][0-9]*|[dp][hl][0-9]+|(?:r[or]|i[er]|cs|m[ia])[<>=]*[0-9]+"
        r"|(?P<short>[kret][0-9]+|r[<>=]+[0-9]+))\b"
    ),
    "dice": rf"(?<![\w@#:]){DIE}(?![a-z]{{4}}|-[a-z]{{2}})[^\s,;()]*",
    "rule": (
        r"\b(?:elven accuracy|gwf|great weapon fighting|maximi[sz]ed|botch(?:es)? on"
        r"|count(?:ing)? (?:successes|hits))\b|(?:\+ *|\b(?:plus|minus) +)[^\W\d]\w*"
    ),
}
PHRASES = {name: re.compile(pattern) for name, pattern in _PHRASES.items()}

# What never passes in silence, whether or not a phrase knows what to do with it: a number, a sign
# or a word of dice. Mentions, links, ordinals and names such as `G1` are matched to be passed over.
TELLING = re.compile(
    rf"<a?[@#:][^<> ]*>|https?://\S+|{ORDINAL}"
    r"|(?P<number>(?<![^\W_])(?:[-+*/^] ?)?[0-9]+(?:[-.,/][0-9]+)*[%+]?)"
    r"|(?P<other>[+=<>≥≤^½¼¾²³]+|(?<![\w*])[*/](?![\w*])|(?<!\w)-$"
    r"|\b(?:e(?:adv|dis)[a-z]*|(?:min|max)imum|average|successes|failures|botches|squared|tripled"
    r"|quartered|multipl(?:y|ied)|divided|roll(?:ing)?[ -](?:over|above|high))\b)"
)
# After a phrase: nothing that would make its last word a part of something else.
ENDS = re.compile(
    r" *(?:$|[^\w '’-]|-(?![a-z])|[0-9]|(?:and|then|with|for|to|on|at|from|because|please|plus"
    r"|minus|vs?|versus|against"
    rf"|{_LEVEL}|drop|keep|re-?roll|explod[a-z]+|sorted|e?adv[a-z]*|dis"
    rf"|roll under|min(?:imum)?|max(?:imum)?|rounded|twice|x[0-9]+"
    rf"|{_N} times)\b|dc[0-9])"
)
# Before a phrase: nothing but joining words.
OPENS = re.compile(r"(?:[^\w]|and\b|then\b|but\b|with\b)*$")
# Before a phrase: a word that makes it the name of a thing.
OWNED = re.compile(
    r"\b(?:the|an?|my|your|his|her|its|our|their|this|that|gain|gains|give|gives|get|for|to) +$"
)
PLURAL = re.compile(r" +(?:[a-z]+(?<![cs])s|men|people|of)\b")
AFTER_INLINE = re.compile(rf"d[0-9%f]\w*| *[-+*/] *{_TERM}")


def number(word: str) -> int:
    return int(word) if word.isdigit() else _NAMES.index(word)


def numbers(words: str) -> list[int]:
    """Every number among the words, with a range such as `1-3` written out."""
    found = [number(word) for word in re.findall(rf"[0-9]+|{_NAME}", words)]
    if "-" in words and len(found) == 2 and 0 < found[1] - found[0] < 20:
        return list(range(found[0], found[1] + 1))
    return found
