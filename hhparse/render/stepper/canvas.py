"""A grid of terminal cells that text can be drawn over."""

from rich.cells import cell_len
from rich.console import Console
from rich.style import Style
from rich.text import Text

_BLANK = Style()


class Canvas:
    def __init__(self, console: Console, width: int, height: int) -> None:
        self._console = console
        self.width = width
        self.height = height
        self._cells = [[(" ", _BLANK)] * width for _ in range(height)]

    def paint(self, column: int, row: int, character: str, style: Style) -> None:
        self._cells[row][column] = (character, style)

    def write(self, column: int, row: int, text: Text) -> None:
        """Text with no background of its own keeps the one that was painted."""
        if not 0 <= row < self.height:
            return
        cells = self._cells[row]
        for segment in Text.assemble(text).render(self._console):
            for character in segment.text:
                size = cell_len(character)
                if not size and 0 < column <= self.width:
                    cells[column - 1] = (cells[column - 1][0] + character, cells[column - 1][1])
                elif column >= 0 and column + size <= self.width and size:
                    style = Style(bgcolor=cells[column][1].bgcolor) + segment.style
                    cells[column : column + size] = [(character, style), ("", style)][:size]
                column += size

    def centre(self, column: int, row: int, text: Text) -> None:
        self.write(column - (text.cell_len + 1) // 2, row, text)

    def lines(self) -> list[Text]:
        return [_joined(cells) for cells in self._cells]


def _joined(cells: list[tuple[str, Style]]) -> Text:
    runs: list[tuple[str, Style]] = []
    for character, style in cells:
        if runs and runs[-1][1] == style:
            runs[-1] = (runs[-1][0] + character, style)
        else:
            runs.append((character, style))
    return Text.assemble(*runs)
