## Text that cannot be read

read-too-long = The text is too long. The limit is { $megabytes } MB.
read-not-text = The file is not text. Save the grid as plain text or CSV, or copy and paste its cells.
read-no-grid = There is no grid and no share code in the text. Write one row a line, such as “1 . . 4”, with “.” for an empty cell and “#” for a blocked one.
read-no-cell = Line { $line } has “{ $text }”, which is no cell. Write a number, “.” for an empty cell or “#” for a blocked one.
read-number-too-large = Line { $line } has { $text }. The limit for a number is { $limit }; a space may be missing.
read-ragged = Line { $line } has { $length } { $length ->
        [one] cell
       *[other] cells
    }, but line { $other } has { $expected }. Give every row as many cells, with “.” for an empty cell and “#” for a blocked one.
read-wrong-size = Line { $line } looks like the grid’s size, but the grid below it is { $width } wide and { $height } high. Correct the grid, or remove that line.
read-unclosed = The list that opens on line { $line } is never closed. The text may be cut short.
read-second-puzzle = A second puzzle starts on line { $line }. Give the puzzles one at a time.
read-unclear-mark = On line { $line }, { $mark } could be an empty cell or a blocked one. Write “.” for every empty cell and “#” for every blocked one.
read-unclear-edge = It is unclear where the grid that starts on line { $line } has its edges. Write “.” in every empty cell, and leave out headings.
read-unclear-margin = The grid that starts on line { $line } has blank rows or columns at its edge, which could be empty cells or only padding. Write “.” in every empty cell.
read-lost-cells = The grid has only { $cells } cells, but line { $line } and what follows have larger numbers. Empty cells seem to be missing: write “.” in each.
read-blank = a blank
read-quoted = “{ $text }”

## Other kinds of puzzle

read-hexagonal = The grid on line { $line } and below looks hexagonal, and only square cells can be solved. If they are square, give every row as many cells, with “.” for an empty cell and “#” for a blocked one.
read-sudoku = The grid on line { $line } and below looks like a sudoku. Number Snake solves number paths, in which each number stands once.
read-puzzle-a-line = From line { $line } on, the text seems to hold several puzzles, one on each line. Give one at a time, with one row a line, such as “1 . . 4”.
read-clue-list = From line { $line } on, the text looks like a list of clues with their rows and columns. Write the grid itself: one row a line, such as “1 . . 4”, with “.” for an empty cell.
read-zip = The grid on line { $line } and below looks like a Zip puzzle, whose numbers are waypoints. In a number path every cell has a number, and each touches the next.
read-from-zero = The grid on line { $line } and below has a single 0, so it seems to count from 0. Add 1 to every clue, or write “.” if that cell is empty and “#” if it is blocked.

## Share codes

code-mangled = This share code is cut short or mistyped. Copy the whole of it again.
code-newer = This share code comes from a newer version of Number Snake. Update to open it.

## How a text was read

read-as-grid = Read a grid { $width } wide and { $height } high.
read-as-code = Read a share code for a grid { $width } wide and { $height } high.
read-marks-empty = Empty cells: { $marks }.
read-marks-blocked = Blocked cells: { $marks }.
read-skipped = { $others ->
        [0] Line { $line } is no part of the grid.
       *[other] Line { $line } and { $others } more are no part of the grid.
    }
read-size-line = Line { $line } gives the size.
read-column-labels = Line { $line } labels the columns.
read-row-labels = The first column labels the rows.
read-margin = Blank rows or columns are left out.
read-margin-kept = Blank rows or columns at the edge are taken as part of the grid. If they are not, write “.” in every empty cell.
read-grown = Empty rows or columns are added at the edge, as the clues need them.
read-folded = The cells were in one list, and are cut into rows.
read-gaps-blocked = Gaps in the rows are blocked.
read-short-blocked = Line { $line } is short; the rest of a short row is blocked.
read-first-row-moved = Line { $line } is short; the cells at its start are empty.
read-short-empty = Line { $line } is short; the rest of a short row is empty.
read-no-better = No other way to read it has a solution either.
read-code-differs = The grid differs from the share code beside it, which only gave the moves.
read-moves-stated = { $moves ->
        [king] King moves.
       *[side] Side moves.
    }
read-moves-side = Side moves, as they give a solution.
read-moves-king = King moves, as side moves give no solution.
read-moves-king-undecided = King moves, as the search with side moves found no solution in time.
read-may-be-side = King moves give no single solution either, so this may be a side-move puzzle with a typo.
