"""What a message says: its order, its speech, or its question."""

from collections.abc import Mapping, Sequence

from rules.raid.field import Field
from rules.raid.reading.english import markup
from rules.raid.reading.english.chatter import weigh
from rules.raid.reading.english.clauses import Clause, clauses_of
from rules.raid.reading.english.compounds import correct, join_up
from rules.raid.reading.english.deeds import gather
from rules.raid.reading.english.lexicon import lexicon_of, split, tagged
from rules.raid.reading.english.questions import inquiry_in, is_request, parts_of, topic_of
from rules.raid.reading.english.scanner import END, Scanner, Token
from rules.raid.reading.english.source import AS_TYPED, Source
from rules.raid.reading.english.speech import cry_in, is_shout
from rules.raid.reading.english.things import Cursor
from rules.raid.reading.english.weights import is_idle
from rules.raid.reading.notes import Note
from rules.raid.reading.said import Said
from rules.refusal import Refusal

_LONGEST_SPEECH = 200


def find(
    text: str,
    field: Field,
    seat: int,
    names: Sequence[str],
    mentions: Mapping[str, int],
    source: Source = AS_TYPED,
) -> Said:
    """Raises Refusal if the text is in another language, or orders only another's troll."""
    scanner = Scanner(lexicon_of(field), names, mentions)
    scanner.may_mend = source.is_english

    def is_speech(quoted: str, before: str) -> bool:
        last = scanner.scan(source.english(before.rstrip(" :,")))[-1:]
        said = any(token.means("verb", "say") for token in last)
        kinds = {token.kind for token in scanner.scan(source.english(quoted))} - {"det"}
        scanner.notes.clear()
        return (
            said
            or len(kinds) != 1
            or quoted.endswith("!")
            or not kinds < {"seat", "place", "kind", "label"}
        )

    message = markup.tidy(text, is_speech, scanner.is_known)
    said = _found(message, text, scanner, seat, source)
    if message.quotes and not (said.bans or said.inquiry or _has_deed(said)):
        unquoted = markup.tidy(text, lambda *_: False, scanner.is_known)
        said = _found(unquoted, text, scanner, seat, source)
        if len(message.sentences) > 1 or any(c.isalpha() for c in "".join(message.sentences)):
            said.notes.append(Note("assumed", message.quotes[0]))
    return said


def _has_deed(said: Said) -> bool:
    return any(not deed.is_topic for deed in said.deeds)


def _found(message: markup.Message, text: str, scanner: Scanner, seat: int, source: Source) -> Said:
    if source.is_english and scanner.is_foreign(" ".join(message.sentences)):
        raise Refusal("orders.language")
    said = Said(text.strip(), notes=[Note("withdrawn", struck) for struck in message.struck])
    said.notes += [n for s in (*message.sentences, message.correction) for n in source.notes(s)]
    message = message._replace(
        sentences=[p for s in message.sentences for p in parts_of(source.english(s), scanner)]
    )
    sentences = list(message.sentences)
    asked = {n: found for n, s in enumerate(sentences) if (found := inquiry_in(s, scanner))}
    for n, (_, rest) in asked.items():
        sentences[n] = rest
    scanned, mends = [], []
    for sentence in sentences:
        scanner.notes = []
        scanned.append(scanner.scan(sentence))
        mends.append(scanner.notes)
    scanner.notes = []
    if not any(c.isalpha() for c in text):
        scanned = [scanner.scan(sentence, wordless=True) for sentence in sentences]
    if message.correction:
        correct(scanned, scanner, source.english(message.correction))

    clauses: list[Clause] = []
    for number, tokens in enumerate(scanned):
        words = Cursor(tokens, scanner.lexicon)
        own = clauses_of(words)
        for clause in own:
            clause.sentence = number
        if own and clauses:
            own[0].links.append("stop")
        clauses += own
        said.flavoured |= bool(words.passed)
    clauses = join_up(clauses, seat)

    questions = {n for n, (kind, _) in asked.items() if kind}
    told = [clause for clause in clauses if clause.sentence not in questions]
    if questions and all(weigh(c, seat, False) != "deed" or is_idle(c) for c in told):
        said.inquiry = asked[min(questions)][0]
        said.topic = topic_of(scanned[min(questions)])
        said.is_request = is_request(message.sentences[min(questions)], scanner)
        told = [clause for clause in clauses if clause.sentence in questions]
        for clause in told:
            clause.subject = None
            against = tagged("against") & set(clause.deed.typed.split())
            if clause.verb is END and against:
                clause.verb = Token("verb", "attack", min(against))
    elif any("?" in message.sentences[n] for n in questions):
        said.notes.append(Note("asking"))
    used = gather(told, said, seat)
    unsure = (n for n in used if tagged("pleading").isdisjoint(split(message.sentences[n])))
    if any("?" in message.sentences[n] or n in asked for n in (used if said.inquiry else unsure)):
        said.notes.append(Note("asking"))
    for line in (f" {' '.join(split(sentences[n]))} " for n in used if said.deeds[1:]):
        said.notes += [Note("judged", side) for side in tagged("flank") if f" {side} " in line]
    said.notes[:0] = [note for n in sorted(used) for note in mends[n]] + scanner.notes
    typed = [source.typed(sentence) for sentence in message.sentences]
    shouts = [s for n, s in enumerate(typed) if n not in used and is_shout(s)]
    sayings = [c for c in told if c.verb.value in ("say", "act")]
    cried = [cry for c in sayings if (cry := cry_in(source.typed(c.verb.text), typed[c.sentence]))]
    said.speech = " ".join(message.quotes or cried or shouts)[:_LONGEST_SPEECH] or None
    return said
