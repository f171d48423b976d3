"""Where the English that is read comes from."""

from rules.raid.reading.notes import Note


class Source:
    """A message that was typed in English. `glossing` has the subclass for one that was not."""

    is_english = True

    def english(self, sentence: str) -> str:
        return sentence

    def typed(self, english: str) -> str:
        """What the player typed for these words."""
        return english

    def notes(self, sentence: str) -> list[Note]:
        """What was mended, guessed or skipped in putting the sentence into English."""
        return []


AS_TYPED = Source()
