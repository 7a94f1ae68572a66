"""A hand told street by street, for a terminal or a pipe."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from hhparse.render.findings import in_full
from hhparse.render.ink import Ink, contenders, hand_title, printable
from hhparse.replay.steps import Replay, Step

_VERDICT_STYLES = {"clean": "bold green", "faulty": "bold red"}
_PIPE_WIDTH = 120
_WIDEST_ACTION = 44
_MARGIN = 8


def print_replay(console: Console, replay: Replay) -> None:
    for line in _PlainReplay(console, replay).lines():
        line.rstrip()
        console.print(line, soft_wrap=True)


def _padded(text: Text, width: int) -> Text:
    return text + " " * max(width - text.cell_len, 0)


class _PlainReplay:
    def __init__(self, console: Console, replay: Replay) -> None:
        self.console = console
        self.replay = replay
        self.ink = Ink.of(console)
        self.width = console.width if console.is_terminal else _PIPE_WIDTH
        self.margin = _MARGIN if self.width >= 50 else 2
        rows = [step for step in replay.told if step.player and step.words]
        widest = max((cell_len(str(step.words)) for step in rows), default=0)
        self.action_width = min(widest, _WIDEST_ACTION)
        self.sum_widths = [max(map(len, each)) for each in zip(*map(self._sums, rows), strict=True)]

    def lines(self) -> Iterator[Text]:
        yield from self._heading()
        street = ""
        for step in self.replay.told:
            if step.action not in ("start", "end") and step.street != street:
                street = step.street
                yield Text()
                yield from self._wrapped(self._street(step), 0)
            yield from self._step(step)

    def _heading(self) -> Iterator[Text]:
        replay, hand = self.replay, self.replay.report.hand
        yield from self._wrapped(Text.assemble((hand_title(replay), "bold"), "  ", replay.game), 0)
        facts = [f"{hand.file}:{hand.line}", hand.time, f"{replay.report.house} rules"]
        yield Text(printable("  ".join(filter(None, facts))), "dim")

    def _street(self, step: Step) -> Text:
        heading = Text.assemble((step.street.upper(), "bold underline"))
        boards = [each for each in self.replay.told if each.street == step.street]
        dealt = next((each for each in boards if each.action == "board"), None)
        if dealt and dealt.words:
            new = dealt.words.cards
            board = next((b for b in dealt.boards if new and b[-len(new) :] == new), ())
            heading += Text("  ") + self.ink.cards(board) if board else Text()
            if dealt.pot is not None:
                heading.append(f"  pot {self.replay.money(dealt.pot)}", "dim")
        return heading

    def _step(self, step: Step) -> Iterator[Text]:
        if step.action == "start":
            yield Text()
            yield from self._seats(step)
        elif step.action == "end":
            yield from self._findings(step)
            yield from self._ending(step)
            return
        elif step.action not in ("board", "showdown"):
            yield from self._action(step)
        for note in step.notes:
            yield from self._wrapped(self.ink.words(note), self.margin)
        if step.pots_changed:
            yield from self._pots(step)
        yield from self._findings(step)

    def _seats(self, step: Step) -> Iterator[Text]:
        money = self.replay.money
        stacks = ["" if seat.stack is None else money(seat.stack) for seat in step.seats]
        width = max((cell_len(seat.name) for seat in step.seats), default=0)
        for seat, stack in zip(step.seats, stacks, strict=True):
            yield Text.assemble(
                (f"  {seat.position:<6}", "dim"),
                _padded(Text(printable(seat.name)), min(width, self.width // 3)),
                f"  {stack:>{max(map(len, stacks))}}  ",
                self.ink.cards(seat.cards),
            )

    def _sums(self, step: Step) -> tuple[str, str]:
        seat, money = step.seat(step.player), self.replay.money
        pot = "" if step.pot is None else f"pot {money(step.pot)}"
        return pot, "" if seat is None or seat.stack is None else f"stack {money(seat.stack)}"

    def _action(self, step: Step) -> Iterator[Text]:
        assert step.words
        seat = step.seat(step.player)
        style = {"bet": "bold", "raise": "bold", "award": "bold green"}.get(step.action, "")
        words = self.ink.words(step.words, style)
        if seat is None or not step.words.text.startswith(seat.name):
            yield from self._wrapped(words, self.margin)
            return
        line = Text.assemble((f"  {seat.position:<6}", "dim"), _padded(words, self.action_width))
        extras = []
        if step.action not in ("deal", "show", "muck"):
            extras.append("  ".join(map(str.ljust, self._sums(step), self.sum_widths)))
        if step.faced:
            extras.append(f"could {step.faced.choices}")
            if step.faced.odds and step.action == "call":
                extras[-1] += f"; pot odds {step.faced.odds}"
        while extras and line.cell_len + 2 + cell_len(extras[0]) <= self.width:
            line.append(f"  {extras.pop(0)}", "dim")
        yield line
        for extra in extras:
            yield from self._wrapped(Text(extra.rstrip(), "dim"), self.margin + 2)

    def _pots(self, step: Step) -> Iterator[Text]:
        money = self.replay.money
        sums = [money(p.amount) + (f" = {p.working}" if p.working else "") for p in step.pots]
        name_width = max((len(pot.name) for pot in step.pots), default=0)
        for pot, sum_ in zip(step.pots, sums, strict=True):
            line = Text.assemble((pot.name.ljust(name_width), "yellow"), "  ")
            line.append(sum_.ljust(max(map(len, sums))))
            label = "equity: " if pot.equity and len(pot.eligible) > 1 and not pot.outcome else ""
            rest = [printable(each) for each in (label + contenders(pot), pot.outcome) if each]
            while rest and self.margin + line.cell_len + 3 + cell_len(rest[0]) <= self.width:
                line.append(f"   {rest.pop(0)}")
            line.rstrip()
            yield from self._wrapped(line, self.margin)
            for each in rest:
                yield from self._wrapped(Text(each), self.margin + 2)

    def _findings(self, step: Step) -> Iterator[Text]:
        for finding in step.findings:
            if finding.rule != "cut-short" or not step.next:
                text = in_full(self.replay.report, finding)
                text.plain = printable(text.plain)
                yield Text()
                yield text
        if step.findings and step.action != "end":
            yield Text()

    def _ending(self, step: Step) -> Iterator[Text]:
        assert step.words
        yield Text()
        for note in step.notes:
            yield from self._wrapped(self.ink.words(note), 0)
        style = _VERDICT_STYLES.get(self.replay.report.verdict, "bold yellow")
        yield self.ink.words(step.words, style)
        if turn := step.next:
            odds = f"; pot odds {turn.odds}" if turn.odds else ""
            text = printable(f"{turn.player} is next, and may {turn.choices}{odds}")
            yield from self._wrapped(Text(text, "bold"), 0)

    def _wrapped(self, text: Text, indent: int) -> Iterator[Text]:
        if not self.console.is_terminal:
            yield Text(" " * indent) + text
            return
        for line in text.wrap(self.console, max(self.width - indent, 10)):
            yield Text(" " * indent) + line
