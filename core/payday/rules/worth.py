"""What an edition's days and letters are worth on average, for the AI. Each kind gives its own figure."""

from msgspec.structs import asdict, replace

from paytable.core.payday.rules.days import DAYS
from paytable.core.payday.rules.edition import Letter
from paytable.core.payday.rules.kinds import NOTHING, Appraisal, Circumstances, Worth
from paytable.core.payday.rules.letters import LETTERS


def letter_worth(letter: Letter, given: Circumstances) -> Worth:
    return LETTERS[letter.kind].worth(letter, given)


def average_letter(given: Circumstances) -> Worth:
    worths = [letter_worth(letter, given) for letter in given.edition.mail for _ in range(letter.count)]
    return Worth(*(sum(each) / len(worths) for each in zip(*worths, strict=True))) if worths else NOTHING


def day_worths(given: Circumstances) -> tuple[Worth, ...]:
    """For each day of the calendar, from the first."""
    days = given.edition.days
    appraisal = Appraisal(**asdict(given), letter=average_letter(given), days=(NOTHING,) * len(days))
    appraisal = replace(appraisal, days=tuple(DAYS[day.kind].worth(day, appraisal) for day in days))
    return tuple(DAYS[day.kind].worth(day, appraisal) for day in days)
