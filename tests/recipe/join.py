"""Runs the Python block of docs/command.md on awkward files. `.ci/pandas` calls this."""

import os
import re
import tempfile
import unittest
from pathlib import Path
from typing import Any

MANUAL = (Path(__file__).resolve().parents[2] / "docs/command.md").read_text(encoding="utf-8")
(RECIPE,) = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)

A = "110/111/121"
B = "130/100/103"


class Join(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)

    def join(self, file: str, options: str = "") -> list[list[object]]:
        """The header and the rows that the recipe gives, with these options for `read_csv`."""
        Path("levels.csv").write_bytes(file.encode())
        names: dict[str, Any] = {}
        exec(RECIPE.replace('"levels.csv",', f'"levels.csv", {options}'), names)
        levels = names["levels"]
        return [list(levels.columns), *levels.to_numpy().tolist()]

    def check(self, file: str, *rows: list[object], options: str = "") -> None:
        self.assertEqual(self.join(file, options), [["note", "grid", "moves"], *rows])

    def test_byte_order_mark_stays_out_of_the_first_name(self) -> None:
        self.check(f"\ufeffnote,grid\ncafé,{A}\n", ["café", A, 3])

    def test_lines_may_end_with_crlf(self) -> None:
        self.check(f"note,grid\r\na,{A}\r\nb,{B}\r\n", ["a", A, 3], ["b", B, 4])

    def test_line_break_in_a_note_shifts_no_answer(self) -> None:
        for note in ["a\nb", "a\r\n\r\nb", "a\rb"]:
            self.check(f'note,grid\n"{note}",{A}\nc,{B}\n', [note, A, 3], ["c", B, 4])

    def test_blank_line_is_no_row(self) -> None:
        self.check(f"note,grid\n\na,{A}\n\nb,{B}\n\n", ["a", A, 3], ["b", B, 4])

    def test_missing_grid_keeps_its_place(self) -> None:
        self.check(f"note,grid\na,\nb\nc,{B}\n", ["a", "", -1], ["b", "", -1], ["c", B, 4])

    def test_comma_after_each_row_shifts_no_column(self) -> None:
        self.check(f"note,grid\na,{A},\nb,{B},\n", ["a", A, 3], ["b", B, 4])

    def test_grid_keeps_its_leading_zeros(self) -> None:
        self.check("note,grid\na,000090000\n", ["a", "000090000", 12])

    def test_options_take_a_title_and_semicolons(self) -> None:
        self.check(f"Levels\nnote;grid\na;{A}\n", ["a", A, 3], options='sep=";", skiprows=1,')

    def test_file_with_no_grid_column_fails(self) -> None:
        with self.assertRaisesRegex(KeyError, "grid"):
            self.join(f"note,board\na,{A}\n")


if __name__ == "__main__":
    unittest.main()
