"""Runs the Python block of docs/command.md on awkward frames. `.ci/pandas` calls this."""

import os
import re
import tempfile
import unittest
from pathlib import Path

# pandas is installed apart from mypy, and has no type hints for it.
import pandas as pd  # type: ignore[import-untyped]

MANUAL = (Path(__file__).resolve().parents[2] / "docs/command.md").read_text(encoding="utf-8")
(RECIPE,) = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)

A = "110/111/121"
B = "130/100/103"
ROWS_OF_A = [[1, 1, 0], [1, 1, 1], [1, 2, 1]]
ROWS_OF_B = [[1, 3, 0], [1, 0, 0], [1, 0, 3]]

STDERR = 2


def run_recipe(levels: pd.DataFrame, recipe: str = RECIPE) -> str:
    """Adds the column to this frame, and gives the command's messages."""
    stderr = os.dup(STDERR)
    with tempfile.TemporaryFile("w+", encoding="utf-8") as messages:
        os.dup2(messages.fileno(), STDERR)
        try:
            exec(recipe, {"levels": levels})
        finally:
            os.dup2(stderr, STDERR)
            os.close(stderr)
        messages.seek(0)
        return messages.read()


class Join(unittest.TestCase):
    def check(self, grids: list[object], moves: list[int]) -> None:
        levels = pd.DataFrame({"goal": "111/111/111", "grid": grids})
        before = levels.copy()
        run_recipe(levels)
        self.assertEqual(levels.pop("moves").tolist(), moves)
        self.assertTrue(levels.equals(before))

    def test_text_may_spell_a_grid_in_any_way(self) -> None:
        self.check([A, "000090000", "1 3 0\r\n1 0 0\r\n1 0 3", str(ROWS_OF_A)], [3, 12, 4, 3])

    def test_other_text_keeps_its_place(self) -> None:
        saved = ",r0c0,r0c1,r0c2,r1c0,r1c1,r1c2,r2c0,r2c1,r2c2\n0,1,1,0,1,1,1,1,2,1\n"
        for text in ["", "grid", "# café", '"', f"{A}\n{B}", saved]:
            self.check([text, B, text], [-1, 4, -1])

    def test_missing_value_keeps_its_place(self) -> None:
        for missing in [None, float("nan"), pd.NA]:
            self.check([missing, A, missing, B, missing], [-1, 3, -1, 4, -1])
            self.check([missing], [-1])

    def test_list_is_a_grid(self) -> None:
        self.check([ROWS_OF_A, [], [1, 3, 0, 1, 0, 0, 1, 0, 3], [[9]], A], [3, -1, 4, -1, 3])

    def test_nine_columns_may_take_the_place_of_grid(self) -> None:
        cells = [f"r{row}c{col}" for row in range(3) for col in range(3)]
        rows = [[1, 1, 0, 1, 1, 1, 1, 2, 1], [None, *[1] * 8], [1, 3, 0, 1, 0, 0, 1, 0, 3]]
        for dtype in [None, str]:
            levels = pd.DataFrame(rows, columns=cells, dtype=dtype).assign(id=7)
            run_recipe(levels, RECIPE.replace('["grid"]', str(cells)))
            self.assertEqual(levels["moves"].tolist(), [3, -1, 4])

    def test_frame_may_have_no_rows(self) -> None:
        self.check([], [])

    def test_odd_index_moves_no_answer_and_no_line(self) -> None:
        for index in [[7, 7, 0], ["c", "b", "a"], [(1, "x"), (0, "y"), (0, "x")]]:
            levels = pd.DataFrame({"grid": [A, "TBD", B]}, index=pd.Index(index))
            self.assertRegex(run_recipe(levels), r"^stone-moves: line 2: .*`TBD`\n$")
            self.assertEqual(levels["moves"].tolist(), [3, -1, 4])
            self.assertEqual(levels.index.tolist(), index)

    def test_cell_of_two_grids_raises(self) -> None:
        with self.assertRaisesRegex(ValueError, "Length of values"):
            run_recipe(pd.DataFrame({"grid": [[ROWS_OF_A, ROWS_OF_B], A]}))

    def test_frame_with_no_grid_column_raises(self) -> None:
        with self.assertRaisesRegex(KeyError, "grid"):
            run_recipe(pd.DataFrame({"board": [A]}))


if __name__ == "__main__":
    unittest.main()
