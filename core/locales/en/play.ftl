## Names of games

game-title-daily = Daily { moves-name }
game-title-imported = Your puzzle
game-title-tutorial = First steps
game-title-practice = Practice
game-title-walk-through = Step by step
caption-with-size = { $name }, { $width }×{ $height }
game-subtitle-tutorial = Fill the grid with 1 to 16
game-beyond-levels = Beyond Expert

## Games that cannot be opened

game-unknown = There is no game called “{ $id }”.
game-closed = The puzzle of { $date } is not open. Dailies run from { $first } to today.
game-nothing-imported = There is no puzzle from the solver in progress.
game-no-solution = This grid has no solution, so it cannot be played.
game-several-solutions = This grid has more than one solution, so it cannot be played.
game-undecided = The search ran out before it could tell whether this grid has exactly one solution.

## The message line

prompt = { $moves ->
       *[side] Drag from a number, or tap it, to place the next one.
        [king] Drag from a number, or tap it, to place the next one. Diagonal steps count too.
    }
prompt-pencil = The pencil is on: drag from an empty cell to join it to a neighbour.

refusal-nothing-selected = Select an empty cell first, then type its number.
refusal-clue = That number is a clue, so it stays as it is.
refusal-out-of-range = There is no { $value } here: the numbers run from 1 to { $last }.
refusal-nothing-to-drag = Start a drag on a number.
refusal-diagonal = No diagonals: the snake goes up, down, left or right.
refusal-placed = { $number } is already on the board.
refusal-occupied = { $wanted } cannot go there: that cell holds { $number }.
refusal-end = The snake ends at { $number }.

missing-between = { $count ->
        [1] { $lowest } is missing between { $below } and { $above }.
        [2] { $lowest } and { $highest } are missing between { $below } and { $above }.
       *[other] { $lowest } to { $highest } are missing between { $below } and { $above }.
    }
missing-to-end = { $count ->
        [1] { $lowest } is missing, where the snake ends.
        [2] { $lowest } and { $highest } are missing, where the snake ends.
       *[other] { $lowest } to { $highest } are missing, where the snake ends.
    }

paused = Paused. Tap the board to go on.
checkpoint-set = Checkpoint set. You can come back to this board in one move.
check-right = Everything so far is right.
check-wrong = { $count ->
        [one] One number is wrong.
       *[other] { $count } numbers are wrong.
    }
check-show = Show me

break-wrong = { $number } does not belong there.
break-used-twice = { $number } is used twice.
break-apart = { $number } does not touch { $other }.
break-too-far = { $number } is { $steps } steps from { $other }, but must be within { $allowed }.

wrong-title = A wrong turn
wrong-text = The ringed { $number } does not belong there. Everything you placed before it is right.
wrong-spoken = The { $number } in { $place } does not belong there. Everything you placed before it is right.

# Buttons. Up to three must fit side by side.
choice-rewind = { $rewound ->
        [one] Rewind { $rewound } number
       *[other] Rewind { $rewound } numbers
    }
choice-remove-all = { $wrong ->
        [2] Remove both wrong
       *[other] Remove all { $wrong } wrong
    }
choice-remove = Remove { $number }
choice-back = Back
choice-next = Next
choice-place = Place { $number }
choice-dismiss = OK

## For screen readers

counting-up = Counting up
counting-down = Counting down
announce-placed = { $count ->
        [one] { $number } placed
       *[other] { $count } numbers placed
    }
announce-removed = { $count ->
        [one] { $number } removed
       *[other] { $count } numbers removed
    }

## The finish

finish-solved = Solved
finish-unaided = Solved unaided
finish-tutorial = That’s the game
# $best, $gain and $usual are times, such as 4:07.
finish-best = Your best time yet
finish-old-best = Your best before this was { $best }.
finish-first-best = That is your time to beat.
finish-faster = { $gain } faster than usual. Your best is { $best }.
finish-usual-and-best = You usually take { $usual }. Your best is { $best }.
finish-usual = You usually take { $usual }.
finish-milestone = { $days ->
        [7] A whole week in a row
        [365] A whole year in a row
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
finish-techniques = { $count ->
        [one] It needed one technique
       *[other] It needed { $count } techniques
    }
# Captions under figures. Four must fit side by side.
tally-time = time
tally-hints = { $hints ->
        [one] hint
       *[other] hints
    }
tally-nudges = { $nudges ->
        [one] nudge
       *[other] nudges
    }
tally-streak = { $days ->
        [one] day streak
       *[other] day streak
    }
next-daily = Play the Daily { moves-name }
# $level is a `level-name`, and $kind a `moves-name`.
next-level = Next: { $level } { $kind }
next-practice = Another position

## A report of a problem

report =
    Number Snake { $version }
    Game: { $id }
    Puzzle: { $code }

    { $board }

    What went wrong?

## The rules

rules-title = { $moves ->
       *[side] How to play Snake
        [king] How to play King
    }
rules-text = { $moves ->
       *[side] Fill every cell, counting from 1, so that each number touches the next: up, down, left or right. No diagonals. Drag from a number to place the next.
        [king] Fill every cell, counting from 1, so that each number touches the next. Diagonals count too, as for a chess king, and the snake may cross itself.
    }
rules-spoken = { $moves ->
       *[side] A board of three by three, where a snake runs from 1 to 9 by steps to the side, up and down.
        [king] A board of three by three, where a snake runs from 1 to 9. Its diagonal step from 3 to 4 crosses the one from 1 to 2.
    }

## The tutorial

tutorial-drag-title = Drag
tutorial-drag-text = Each number touches the next: up, down, left or right. No diagonals. Put a finger on 1 and drag it to 4.
tutorial-drag-spoken = Each number touches the next: up, down, left or right. No diagonals. Select the 1 in row 1, column 1. Then activate the two cells to its right to place 2 and 3.
tutorial-type-title = Type
tutorial-type-text = Only ★ is between 9 and 11. Tap it, then press 1 and 0.
tutorial-type-spoken = Only row 3, column 2 is between 9 and 11. Select it, then press 1 and 0.
tutorial-tap-title = Tap
tutorial-tap-text = Tap 6. Then tap the two cells to its left, one after the other, to place 7 and 8.
tutorial-tap-spoken = Select the 6 in row 2, column 3. Then activate the two cells to its left to place 7 and 8.
tutorial-hint-title = Ask
tutorial-hint-text = Press Hint. It shows a next number and tells you why.
tutorial-hint-spoken = Press Hint. It gives a next number and tells you why.
tutorial-finish-title = Your turn
tutorial-finish-text = Fill in the rest, any way you like.
tutorial-finish-spoken = { tutorial-finish-text }
