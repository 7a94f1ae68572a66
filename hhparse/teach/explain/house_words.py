"""What one house's settings make of a rule, in a sentence each."""

from collections.abc import Callable, Iterator

from hhparse.model.house import House
from hhparse.model.money import decimal_text
from hhparse.model.wording import counted
from hhparse.rulebook.houses import HOUSES

_STRADDLES = {
    "none": "Straddles are not allowed.",
    "under-the-gun": "Only the player left of the big blind may straddle.",
    "any": "Any seat may straddle.",
}
_STRADDLE_IS = {
    "new-minimum": "The smallest raise over a straddle is to twice the straddle.",
    "raise": "A straddle counts as a raise.",
    "unknown": "The smallest raise over a straddle is not known, so either reading passes.",
}
_HEADS_UP_CAP = {
    "kept": "The cap holds heads-up too.",
    "lifted": "There is no cap if only two players are left before it is reached.",
    "unknown": "Whether it holds heads-up is not known, so a breach there is only a warning.",
}
_BUTTON = {
    "dead": "The dead button is used.",
    "moving": "The moving button is used.",
    "any": "Either a dead or a moving button passes.",
}
_ODD_CHIP = {
    "left-of-button": "An odd chip goes to the first winner left of the button.",
    "right-of-button": "An odd chip goes to the first winner right of the button.",
    "any": "Any tied winner may have an odd chip.",
}
_SHOWS_FIRST = {
    "river-aggressor": "The last to bet or raise on the river shows first.",
    "last-aggressor": "The last to bet or raise on any street shows first.",
    "left-of-button": "The first player left of the button always shows first.",
    "any": "Anyone may show first.",
}


def _straddles(house: House) -> Iterator[str]:
    yield _STRADDLES[house.straddles]
    if house.straddles != "none":
        yield _STRADDLE_IS[house.straddle_is]


def _ante(house: House) -> Iterator[str]:
    first, second = ("ante", "blind") if house.ante_first else ("blind", "ante")
    yield f"With a big-blind ante, a short stack pays the {first} before the {second}."


def _pot_limit(house: House) -> Iterator[str]:
    yield f"Antes {'count' if house.antes_in_pot_limit else 'do not count'} before the flop."
    if house.small_blind_as_big:
        yield "The small blind counts as a whole big blind."
    if house.pot_limit_unit:
        yield f"The pot is rounded up to a multiple of {decimal_text(house.pot_limit_unit)}."


def _cap(house: House) -> Iterator[str]:
    yield f"In fixed limit, a street has a bet and at most {counted(house.raise_cap, 'raise')}."
    yield _HEADS_UP_CAP[house.heads_up_cap]


def _button(house: House) -> Iterator[str]:
    yield _BUTTON[house.button_moves]


def _odd_chip(house: House) -> Iterator[str]:
    yield _ODD_CHIP[house.odd_chip]
    if house.smallest_chip:
        yield f"The smallest chip is {decimal_text(house.smallest_chip)}."


def _showing(house: House) -> Iterator[str]:
    yield _SHOWS_FIRST[house.shows_first]


def _short_deck(house: House) -> Iterator[str]:
    if house.trips_beat_straight is not None:
        hands = ("A straight", "three of a kind")
        best, worse = ("Three of a kind", "a straight") if house.trips_beat_straight else hands
        yield f"{best} beats {worse} in short deck."


def _rake(house: House) -> Iterator[str]:
    rake = house.rake
    if rake is None:
        yield f"There is no rake schedule; more than {house.rake_ceiling}% of a pot is a warning."
    elif not rake.percent:
        yield "Nothing is taken from the pot."
    else:
        cap = "" if rake.cap is None else f" up to {decimal_text(rake.cap)}"
        no_flop = ", and nothing when there is no flop" if rake.no_flop_no_drop else ""
        yield f"The rake is {float(rake.percent):g}%{cap}{no_flop}."


_BEARS_ON: dict[Callable[[House], Iterator[str]], tuple[str, ...]] = {
    _straddles: ("wrong-forced-bet", "wrong-blind-seat", "raise-too-small", "straddles"),
    _ante: ("wrong-forced-bet", "blinds"),
    _pot_limit: ("over-pot-limit", "betting-structures"),
    _cap: ("over-raise-cap", "betting-structures"),
    _button: ("wrong-button-move",),
    _odd_chip: ("odd-chip",),
    _showing: ("show-order", "showdown"),
    _short_deck: ("short-deck",),
    _rake: ("wrong-rake",),
}


def house_title(house: House) -> str:
    """A user's own house has a name, and a title that says only what it extends."""
    return house.title if HOUSES.get(house.name) == house else f"{house.name}, {house.title}"


def house_in_words(house: House, name: str) -> str:
    """For the rule or topic of this name. `house-rules` gets every setting."""
    sentences = [
        sentence
        for setting, names in _BEARS_ON.items()
        if name in names or name == "house-rules"
        for sentence in setting(house)
    ]
    if name in house.unsure:
        sentences.append("This rule is not confirmed there, so a breach is only a warning.")
    return " ".join(sentences)
