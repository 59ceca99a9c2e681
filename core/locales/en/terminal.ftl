### What the `numbersnake` command says itself. Names of commands, flags and keys stay as they are.

## Solving and explaining

# $verdict is one of the `verdict-` titles, in lower case.
terminal-verdict = { $moves ->
       *[side] With side moves: { $verdict }.
        [king] With king moves: { $verdict }.
    }
terminal-two-differ = These two differ in the cells in round brackets.
terminal-no-repair = No repair was found.
terminal-repairs = Repairs, the likeliest first:
terminal-share-code = Share code: { $code }
# The readings of a doubtful cell in a picture.
terminal-empty = empty
terminal-blocked = blocked
terminal-step = { $number } at { $place }
# A tier, from 1 to 5, is how hard a step is.
terminal-technique = { $name }, tier { $tier }
terminal-solved = Solved.
terminal-reasons-end = The reasons end here: the puzzle is not known to have just one solution.
terminal-paste = Type or paste a grid, then press Enter and Ctrl-D.

## New puzzles and sheets to print. A seed is the number from which a puzzle is made.

terminal-daily = Daily { moves-name }, { $date }
terminal-level = { $level ->
       *[easy] easy
        [medium] medium
        [hard] hard
        [expert] expert
    }
terminal-puzzle = { moves-name } puzzle, { terminal-level }, seed { $seed }
terminal-custom = { moves-name } puzzle, { terminal-level }, { $width }×{ $height }, seed { $seed }
terminal-four-fold = { moves-name } puzzle, { terminal-level }, { $width }×{ $height } four-fold, seed { $seed }
terminal-moves = { $moves ->
       *[side] side moves
        [king] king moves
    }
terminal-time-left = { $time } left
terminal-untitled = Puzzle
terminal-answers = Answers
# One line across a page, of up to 100 Latin letters.
terminal-rules = { $moves ->
       *[side] Fill the grid so that each number touches the next: up, down, left or right.
        [king] Fill the grid so that each number touches the next, by a side or a corner.
    }
terminal-wrote = Wrote { $file }

## The game

terminal-too-small = The window is too small. Q quits.
terminal-not-saved = (not saved)
terminal-keys = Arrows select, digits type. Shift and an arrow place the next number. C checks, P pauses, M marks a checkpoint and B goes back to it.
terminal-needed = It needed: { $techniques }.
terminal-today = Today
terminal-with-streak = { $detail }, streak { $days }
# Buttons, of up to ten letters.
terminal-hint = Hint
terminal-nudge = Nudge
terminal-erase = Erase
terminal-undo = Undo
terminal-redo = Redo
terminal-restart = Restart
# $step is +1 or −1.
terminal-counts = Counts { $step }
# Turns the count round.
terminal-flip = Flip
terminal-games = Games
terminal-back = Back
terminal-theme = Theme
terminal-quit = Quit

## Failures. $cause is the system’s own text.

terminal-cannot-read = Cannot read { $file }: { $cause }
terminal-cannot-read-input = Cannot read the input: { $cause }
terminal-cannot-write = Cannot write { $file }: { $cause }
terminal-cannot-write-output = Cannot write the output: { $cause }
# A record is one line of a batch file.
terminal-line-too-long = Line { $line } is too long. The limit is { $megabytes } MB a record.
terminal-bad-record = Line { $line }: { $cause }
terminal-no-record = a record is a JSON object with a `grid`, on one line
terminal-picture-too-long = The picture’s file is too large. The limit is { $megabytes } MB.
terminal-none = The game needs a terminal. To print today’s puzzle, run `numbersnake daily`.
terminal-failed = The terminal failed: { $cause }
terminal-no-folder = There is no folder to keep games in: { $cause }
terminal-too-many-sheets = The limit for --svg is { $limit } puzzles.
terminal-output-taken = --svg and --json cannot share the output. Name a file, as in --output sheet.svg.
terminal-batch-sheets = --svg takes one puzzle, and cannot be used with --batch.
