## The solver screen

editor-example = { $example ->
       *[heart] A heart, with king moves
        [snake] A square, with side moves
        [several] One clue short
        [typo] One clue mistyped
    }
editor-guide = Tap a cell and type its clue, or paste a whole grid.
editor-guide-blocking = Tap or drag to block cells, or to open them again.

## While it works

editor-reading = Reading…
editor-solving = Solving…
editor-checking = Checking the puzzle…
editor-repairing = Looking for the smallest change…

## Titles, each with its texts

editor-refused = Not changed
editor-read = Pasted
editor-unread = Could not read that

editor-unique-text = The numbers that were found are in grey.
editor-mended-text = The puzzle is mended and ready to play. Its answer stays hidden.
# $level is a `level-name`, or else this.
editor-beyond-levels = harder than Expert
editor-graded-text = This puzzle is graded { $level }. Its answer stays hidden.

editor-several-text = This is the { $shown ->
       *[1] first
        [2] second
    } of two that differ in the { $cells } marked cells. A clue is probably mistyped or missing.

editor-typos = Possible typos
editor-typos-text = The likeliest comes first. Check the marked cells against your puzzle.
editor-no-typo = No typo found
editor-no-typo-text = The search found no small change that leaves exactly one solution. Check the size, the moves and the blocked cells.
editor-clues = Ways to settle it
editor-clues-text = Your puzzle may have a clue in a marked cell.
editor-no-clue = Too many solutions
editor-no-clue-text = The search found no small change that leaves exactly one solution. Add more clues.

## Buttons

editor-switch = Show the other
editor-find-typo = Find my typo
editor-find-clue = Settle it
editor-use-side = Use side moves
editor-apply = Apply
